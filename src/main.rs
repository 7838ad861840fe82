//! The WebAssembly module's entry, for the page and for its worker. `docs/architecture.md` describes the layers.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    fitscope_messages::adopt_language();
    if web_sys::window().is_some() { ui::start() } else { browser::worker::serve() }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Fitscope runs in a browser. Start it with scripts/serve.");
}
