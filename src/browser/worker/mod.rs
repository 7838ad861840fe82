//! Both ends of the workers that run this module. Each end knows only the messages.

pub mod one_off;
pub mod port;
pub mod protocol;
mod serve;

pub use serve::serve;
