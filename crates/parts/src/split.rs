//! A point in the module that is split.

pub use wasm_split_helpers as helpers;

use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// `from_part!(part, fn(A) -> B, function)` is the function, or `None` until that part has arrived. It fetches nothing.
#[macro_export]
macro_rules! from_part {
    ($part:ident, $type:ty, $function:expr) => {{
        #[$crate::split::helpers::wasm_split($part, fallible, wasm_split_path = $crate::split::helpers)]
        fn function_in_part() -> Result<$type, $crate::split::helpers::SplitLoaderError> {
            Ok($function)
        }
        $crate::split::at_once(function_in_part()).ok()
    }};
}

/// `assets/module/loaders.js` answers as it is asked, and the next poll sees that.
pub fn at_once<T>(lookup: impl Future<Output = T>) -> T {
    let mut lookup = pin!(lookup);
    loop {
        if let Poll::Ready(found) = lookup.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return found;
        }
    }
}
