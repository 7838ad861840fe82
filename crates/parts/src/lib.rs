//! The points at which the build splits the WebAssembly module. Code that only such points lead to is fetched later, in
//! the part that they name: `views`, `course` or `tools`.

#[cfg(feature = "split")]
#[doc(hidden)]
pub mod split;

/// In the tests and the side programs, every part is there.
#[cfg(not(feature = "split"))]
#[macro_export]
macro_rules! from_part {
    ($part:ident, $type:ty, $function:expr) => {
        std::convert::identity::<Option<$type>>(Some($function))
    };
}
