//! The rules of `docs/architecture.md` that Cargo cannot hold, checked on the source text.

use std::collections::BTreeMap;
use std::path::Path;

/// Each file's path under this folder, and its text without comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut folders, mut files) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            if path.extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let text = std::fs::read_to_string(&path).unwrap();
            let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            files.push((path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"), code.join("\n")));
        }
    }
    files
}

fn first_word(text: &str) -> &str {
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap()
}

/// The module paths that a file names, from the crate's root, as in `ui/course/progress`.
fn imports(path: &str, code: &str) -> Vec<String> {
    let own: Vec<&str> = path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let mut found = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..start].ends_with([':', '$']) {
            continue;
        }
        let (mut base, mut rest) = (own.clone(), &code[start..]);
        loop {
            match first_word(rest) {
                "crate" => base.clear(),
                "super" => drop(base.pop()),
                "" => break,
                name => base.push(name),
            }
            let Some(more) = rest[first_word(rest).len()..].strip_prefix("::") else { break };
            rest = more;
        }
        match rest.strip_prefix('{') {
            Some(list) => {
                let names = list.split_once('}').unwrap().0.split(',').map(|name| first_word(name.trim()));
                found.extend(names.map(|name| format!("{}/{name}", base.join("/"))));
            }
            None => found.push(base.join("/")),
        }
    }
    found
}

/// The modules, as `module_of` groups the files, that are left once all those that are in no circle have gone.
fn in_circles(folder: &str, module_of: fn(&str) -> Option<&str>) -> Vec<String> {
    let mut needs: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, code) in sources(folder) {
        if let Some(module) = module_of(&path) {
            needs
                .entry(format!("{module}/"))
                .or_default()
                .extend(imports(&path, &code).iter().map(|used| format!("{used}/")));
        }
    }
    assert!(needs.len() > 1 && needs.values().any(|used| !used.is_empty()), "the check sees no imports");
    let is_leaf = |needs: &BTreeMap<String, Vec<String>>, module: &String| {
        needs.keys().all(|other| other == module || !needs[module].iter().any(|used| used.starts_with(other)))
    };
    while let Some(leaf) = needs.keys().find(|module| is_leaf(&needs, module)).cloned() {
        needs.remove(&leaf);
    }
    needs.into_keys().collect()
}

#[test]
fn the_files_of_the_app_and_of_its_state_form_no_circle() {
    for folder in ["src", "crates/state/src"] {
        let circles = in_circles(folder, |path| path.strip_suffix(".rs").filter(|module| !module.ends_with("mod")));
        assert_eq!(circles, [""; 0]);
    }
}

#[test]
fn neither_do_the_folders_of_the_app_or_a_scenes_controls_and_methods() {
    assert_eq!(
        in_circles("src", |path| path
            .rsplit_once('/')
            .map(|(folder, _)| folder)
            .filter(|folder| folder.starts_with("ui/"))),
        [""; 0]
    );
    assert_eq!(
        in_circles("crates/scene/src", |path| ["controls", "methods"]
            .into_iter()
            .find(|folder| path.starts_with(folder))),
        [""; 0]
    );
}

/// Of the crates and the app, as in `scene/methods/linear.rs`.
pub fn all_sources() -> Vec<(String, String)> {
    let of_crates = sources("crates").into_iter().map(|(path, code)| (path.replace("/src/", "/"), code));
    of_crates.filter(|(path, _)| !path.contains("/tests/")).chain(sources("src")).collect()
}

#[test]
fn shared_code_asks_for_a_methods_facts_and_not_for_its_kind() {
    let own = [
        "model/",
        "scene/methods/",
        "panel/methods/",
        "export/python/",
        "panel/linear/",
        "panel/local/",
        "panel/svm/",
        "panel/kernel/",
    ];
    // These name one method on purpose: as a starting point, as a tool, or in the language of goals.
    let chosen = [
        "scene/starters",
        "scene/datasets",
        "scene/from_table",
        "store/work",
        "analysis/estimated_truth",
        "lesson/quantities",
        "scene/panel_settings",
    ];
    let asks = [
        " Kind::Linear",
        " Kind::KernelRidge",
        " Kind::Local",
        " Kind::Svm",
        "Estimator::",
        "Penalty::",
        ".linear()",
        ".svm()",
        ".local()",
        ".kernel_ridge()",
    ];
    for (path, code) in all_sources() {
        let may = own.iter().chain(&chosen).any(|start| path.starts_with(start));
        assert_eq!(
            asks.iter().find(|text| !may && code.replace("Colour::Penalty", "").contains(*text)),
            None,
            "{path}"
        );
    }
}

#[test]
fn no_type_name_has_two_meanings() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, code) in all_sources() {
        let starts = code.lines().map(|line| line.trim_start_matches("pub(super) ").trim_start_matches("pub "));
        let named = starts
            .filter_map(|line| ["struct ", "enum ", "trait ", "type "].iter().find_map(|word| line.strip_prefix(word)));
        let chosen = code.split("choices! {").skip(1).map(str::trim_start);
        named.chain(chosen).for_each(|name| homes.entry(first_word(name).into()).or_default().push(path.clone()));
    }
    assert!(homes.len() > 200);
    homes.retain(|name, paths| paths.len() > 1 && !name.is_empty());
    assert_eq!(homes, BTreeMap::new());
}
