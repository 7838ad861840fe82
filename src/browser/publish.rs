//! A document together with the whole app: as one page, or as a SCORM package.

use super::{authoring, files, host};
use fitscope_export::page::{LAUNCH_FILE, manifest, with_document};
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::identity::stamp;
use fitscope_state::lessons::Lessons;
use fitscope_words::{Fault, fault};
use serde_json::Value;

async fn page_with(document: &Value, site: Option<&str>, is_scorm: bool) -> Result<String, Fault> {
    let app = files::settled(host::single_file()).await.map_err(|reason| fault!("files-reason-as-sentence", reason))?;
    with_document(&app.as_string().unwrap_or_default(), document, site, is_scorm)
}

pub async fn page(document: &Value, site: Option<&str>) -> Result<String, Fault> {
    page_with(document, site, false).await
}

/// Each question is opened once, as a student's page would open it.
async fn check_opens(lessons: &Lessons, assignment: &Assignment) -> Result<(), Fault> {
    lessons.fetch("").await?;
    for (item, number) in assignment.items.iter().zip(1..) {
        let opened = async { lessons.with_text(&lessons.question(item, 1).await?, item).await };
        opened.await.map_err(|fault| fault!("publish-question-could-not", number, reason = fault.reason()))?;
    }
    Ok(())
}

pub async fn scorm(lessons: &Lessons, assignment: &Assignment, site: Option<&str>) -> Result<Vec<u8>, Fault> {
    if assignment.is_sealed() {
        return Err(fault!("publish-scorm-package-marks"));
    }
    check_opens(lessons, assignment).await?;
    let page = page_with(&assignment.issued(assignment.items.clone()).write(), site, true).await?;
    authoring::zip(vec![
        ("imsmanifest.xml".into(), manifest(&assignment.title, &stamp(&assignment.id))),
        (LAUNCH_FILE.into(), page),
    ])
    .await
}
