//! The whole app as one page that opens a document, and the manifest that makes that page a SCORM package.

use fitscope_words::{Fault, fault, t};
use serde_json::{Value, json};

const SLOT: &str = "<script type=\"application/json\" id=\"document\">";
pub const LAUNCH_FILE: &str = "index.html";

/// `app` is the single file, and `site` is where its links will point. With `is_scorm`, it looks for a course's site
/// around it.
pub fn with_document(app: &str, document: &Value, site: Option<&str>, is_scorm: bool) -> Result<String, Fault> {
    let parts = app.split_once(SLOT).and_then(|(before, rest)| Some((before, rest.split_once("</script>")?.1)));
    let (before, after) = parts.ok_or(fault!("export-not-the-app"))?;
    // No text of the user's can then end the element.
    let content = json!({ "document": document.to_string(), "site": site, "scorm": is_scorm })
        .to_string()
        .replace('<', "\\u003c");
    Ok(format!("{before}{SLOT}{content}</script>{after}"))
}

/// `imsmanifest.xml`, for SCORM 1.2.
pub fn manifest(title: &str, code: &str) -> String {
    let plain: String = title
        .chars()
        .filter(|&character| !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}'))
        .take(200)
        .collect();
    let title = if plain.trim().is_empty() { t!("export-homework-title") } else { &plain };
    let title = fitscope_panel::html::escaped(title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="fitscope-{code}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{LAUNCH_FILE}">
      <file href="{LAUNCH_FILE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
