//! The method, case by case.
