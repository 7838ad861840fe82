//! Data in and out: tables, exports, links and earlier work.

mod earlier_work;
pub mod export;
pub mod import;
pub mod share;
mod table_columns;
mod table_reading;
