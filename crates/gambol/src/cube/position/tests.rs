//! Every form of position, read and written.
