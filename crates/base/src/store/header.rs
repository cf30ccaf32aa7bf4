//! The page that begins a table's file: a line of text padded with zeros, which ends in a checksum
//! of the line and the bytes.

use twox_hash::XxHash3_64;

use super::storage::Unusable;
use super::table::{Spec, Table};
use crate::say;

pub(super) const MAGIC: &str = "gambol-table";
const FORMAT: u32 = 1;
/// Entries are stored as they lie in memory.
const BYTE_ORDER: &str = if cfg!(target_endian = "little") { "le" } else { "be" };
pub(super) const HEADER: usize = 4096;
const LABEL: usize = HEADER - size_of::<u64>();
/// Small enough to be hashed while it is still in the processor's cache.
pub(super) const CHUNK: usize = 2 << 20;

fn label(spec: &Spec) -> Vec<u8> {
    let Spec { name, version, parameters, bytes } = spec;
    let mut label =
        format!("{MAGIC} {FORMAT} {BYTE_ORDER} {name} {version} {bytes} {parameters}\n")
            .into_bytes();
    assert!(label.len() <= LABEL, "a table's parameters fit its header");
    label.resize(LABEL, 0);
    label
}

pub(super) fn hash(chunk: &[u8]) -> u64 {
    XxHash3_64::oneshot(chunk)
}

fn checksum(label: &[u8], chunks: &[u64]) -> [u8; 8] {
    XxHash3_64::oneshot_with_seed(hash(label), bytemuck::cast_slice(chunks)).to_le_bytes()
}

/// The header to write before a table.
pub(super) fn of(spec: &Spec, table: &Table) -> Vec<u8> {
    let mut page = label(spec);
    page.extend(checksum(&page, &table.bytes().chunks(CHUNK).map(hash).collect::<Vec<_>>()));
    page
}

/// A header that has been read, and agrees with the length of its file.
pub(super) struct Header {
    page: [u8; HEADER],
    /// The table's size.
    pub bytes: usize,
}

impl Header {
    pub(super) fn read(page: &[u8; HEADER], file_length: u64) -> Result<Self, Unusable> {
        let line = String::from_utf8_lossy(&page[..LABEL]);
        let words: Vec<&str> = line.splitn(7, ' ').collect();
        let bytes = match words[..] {
            [MAGIC, format, order, ..] if format.parse() != Ok(FORMAT) || order != BYTE_ORDER => {
                return Err(Unusable::Foreign);
            }
            [MAGIC, _, _, _, _, bytes, _] => bytes.parse::<usize>().ok(),
            _ => None,
        };
        let bytes = bytes.ok_or_else(|| Unusable::Damaged(say!("store-bad-header").into()))?;
        if file_length.checked_sub(HEADER as u64) != Some(bytes as u64) {
            return Err(Unusable::Damaged(say!("store-bad-length").into()));
        }
        Ok(Self { page: *page, bytes })
    }

    /// Fails unless this is the table that `spec` describes.
    pub(super) fn expect(&self, spec: &Spec) -> Result<(), Unusable> {
        if self.page[..LABEL] == label(spec) { Ok(()) } else { Err(Unusable::Foreign) }
    }

    /// Fails unless these are the hashes of the table's chunks.
    pub(super) fn compare(&self, hashes: &[u64]) -> Result<(), Unusable> {
        let (label, stored) = self.page.split_at(LABEL);
        if checksum(label, hashes) == stored {
            Ok(())
        } else {
            Err(Unusable::Damaged(say!("store-bad-checksum").into()))
        }
    }
}
