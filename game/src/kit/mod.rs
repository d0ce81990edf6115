//! Small parts that several scripts are built from.

pub mod motion;
pub mod nodes;
pub mod puppet;
pub mod row;
