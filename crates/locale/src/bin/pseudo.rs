//! Prints the catalogue of the pseudo-language, for the browser tests.

fn main() {
    print!("{}", fitscope_locale::pseudo::catalogue());
}
