//! The app's module: compiled, split into parts, bound and optimised. trunk has no hook before wasm-bindgen, where the
//! split must come.

use crate::files::{SiteResult, digest, read, write};
use crate::scripts::{ESBUILD, output};
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use wasm_split_cli_support::{Options, transform};

const NAME: &str = "fitscope-app";
const TARGET: &str = "wasm32-unknown-unknown";

/// The addresses of its files. Each changes with the content.
pub struct AppFiles {
    pub script: String,
    pub main: String,
    pub parts: BTreeMap<String, Vec<String>>,
}

fn publish(site: &Path, start: &str, ending: &str, content: &[u8]) -> SiteResult<String> {
    let address = format!("{start}-{}{ending}", &digest(content)[..16]);
    write(&site.join(&address), content)?;
    Ok(address)
}

fn optimised(module: &Path) -> SiteResult<Vec<u8>> {
    let features = ["bulk-memory", "nontrapping-float-to-int", "simd", "reference-types", "multivalue"];
    let mut command = Command::new("wasm-opt");
    command.args(features.map(|feature| format!("--enable-{feature}")));
    // A long loop must keep its calls: a browser optimises a function only for the next time that it is called.
    command.arg("--one-caller-inline-max-function-size=60");
    output(command.args(["-Os", "--reorder-functions-by-name", "--output", "-"]).arg(module))
}

fn script(folder: &Path) -> SiteResult<Vec<u8>> {
    let mut command = Command::new(ESBUILD);
    command.arg("assets/module/main.js");
    command.arg(format!("--alias:fitscope-bindings={}", folder.join("app.js").display()));
    command.arg("--alias:fitscope-loaders=./assets/module/loaders.js");
    // A classic script has no `import.meta`, which only serves to find a module that is not given.
    command.args(["--bundle", "--minify", "--target=es2022", "--global-name=wasm_bindgen", "--define:import.meta={}"]);
    output(&mut command)
}

pub fn add(site: &Path) -> SiteResult<AppFiles> {
    let program = std::env::current_exe()?;
    let built = program.ancestors().nth(2).ok_or("This program is not in Cargo's target folder.")?.join(TARGET);
    let mut cargo = Command::new("cargo");
    cargo.args(["rustc", "--quiet", "--locked", "--offline", "--release", "--target", TARGET, "--bin", NAME]);
    output(cargo.args(["--", "-Clink-arg=--emit-relocs"]))?;

    let (whole, folder) = (read(&built.join(format!("release/{NAME}.wasm")))?, built.join("parts"));
    let main = folder.join("app.wasm");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&folder, &main, "fitscope-loaders");
    let split = transform(options)?;

    let mut bindgen = Command::new("wasm-bindgen");
    bindgen.args(["--target", "web", "--keep-lld-exports", "--no-typescript", "--out-dir"]);
    output(bindgen.arg(&folder).arg(&main))?;

    let mut addresses = BTreeMap::new();
    for file in &split.split_modules {
        addresses.insert(file.clone(), publish(site, "part", ".wasm", &optimised(file)?)?);
    }
    let address = |name: &String| addresses[&folder.join(format!("{name}.wasm"))].clone();
    Ok(AppFiles {
        script: publish(site, NAME, ".js", &script(&folder)?)?,
        main: publish(site, NAME, "_bg.wasm", &optimised(&folder.join("app_bg.wasm"))?)?,
        parts: split
            .prefetch_map
            .into_iter()
            .map(|(part, files)| (part, files.iter().map(address).collect()))
            .collect(),
    })
}
