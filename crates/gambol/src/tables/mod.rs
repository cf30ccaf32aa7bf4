//! The tables that the cube's solvers keep on disk.
//!
//! A solver builds what it lacks by itself. These commands build ahead of time, check, and remove.
//!
//! ```
//! use gambol::{Control, tables};
//!
//! let control = Control::new().with_cache("a-folder-that-is-not-there");
//! assert!(tables::list(&tables::TablesRequest::default(), &control)?.tables.is_empty());
//! # Ok::<(), gambol::Error>(())
//! ```

#[cfg(test)]
mod tests;

use gambol_base::store::{Folder, Spec, Storage, Stored, Unusable};
use gambol_base::{Control, Error, Status, Verdict, memory, say};
use gambol_cube::robot::{self, Machine};
use serde::{Deserialize, Serialize};

use crate::cube::robot::{implies_fast, machine};
use crate::cube::{Method, Metric, Options, optimal, search};

/// Which tables a command is about. The default is all of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct TablesRequest {
    /// Only this method's tables.
    pub method: Option<Method>,
    /// Only those that solving with this `memory` uses, such as `2G`.
    pub memory: Option<String>,
    /// Only the tables for this metric. Without a method, those of the optimal method for `htm` and
    /// `qtm`, and of the fast one for `axial` and `axial-qtm`. A build takes `htm` by default.
    pub metric: Option<String>,
    /// Only the fast method's tables for a machine with these moves, such as `U R F D L`.
    pub moves: Option<String>,
    /// Only the fast method's tables for a machine with these costs, as `solve` takes them.
    pub costs: Option<String>,
}

/// What became of the tables.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TablesReply {
    /// The worst of the tables' verdicts.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The folder that holds them.
    pub folder: String,
    /// The tables, by name.
    pub tables: Vec<TableFile>,
}

/// One table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TableFile {
    /// `ok`, `error` if it is damaged or cannot be written, or `gave_up` after a stop.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Its name, such as `optimal-2400m`.
    pub name: String,
    /// The memory that it takes. Its file is 4 KiB longer.
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub bytes: u64,
    /// Its file.
    pub path: String,
}

impl TableFile {
    /// Its size for people, such as `2.4 GiB`.
    pub fn size(&self) -> String {
        memory::display(self.bytes)
    }
}

impl TablesReply {
    /// The size of all the tables together, for people.
    pub fn size(&self) -> String {
        memory::display(self.tables.iter().map(|table| table.bytes).sum())
    }

    fn new(tables: impl IntoIterator<Item = (Verdict, Stored)>, control: &Control) -> Self {
        let describe = |(verdict, Stored { name, bytes, path }): (Verdict, Stored)| TableFile {
            verdict,
            name,
            bytes,
            path: path.display().to_string(),
        };
        let mut tables: Vec<TableFile> = tables.into_iter().map(describe).collect();
        tables.sort_by(|a, b| a.name.cmp(&b.name));
        let worst = tables.iter().map(|table| &table.verdict).max_by_key(|verdict| verdict.status);
        Self {
            verdict: worst.cloned().unwrap_or(Verdict::OK),
            folder: Folder::of(control).folder().display().to_string(),
            tables,
        }
    }
}

impl TablesRequest {
    fn metric(&self) -> Result<Option<Metric>, Error> {
        self.metric.as_deref().map(str::parse).transpose()
    }

    fn machine(&self) -> Result<Machine, Error> {
        machine(self.moves.as_deref(), self.metric.as_deref(), self.costs.as_deref())
    }

    fn methods(&self) -> Vec<Method> {
        let is_fast = self.moves.is_some()
            || implies_fast(None, self.metric.as_deref(), self.costs.as_deref());
        let implied = self.metric.as_ref().map(|_| Method::Optimal);
        let method = self.method.or(is_fast.then_some(Method::Fast)).or(implied);
        method.map_or_else(|| vec![Method::Fast, Method::Optimal], |method| vec![method])
    }

    fn specs(&self, method: Method, options: &Options) -> Result<Vec<Spec>, Error> {
        match method {
            Method::Fast => robot::tables(&self.machine()?, options),
            Method::Optimal => optimal::tables(self.metric()?.unwrap_or_default(), options),
            Method::Kvant => Ok(Vec::new()),
        }
    }

    /// Tells by a table's name whether it is meant.
    fn chooser(&self) -> Result<impl Fn(&str) -> bool, Error> {
        let (options, mut used) = (search::options(self.memory.as_deref())?, Vec::new());
        for method in self.methods() {
            used.extend(self.specs(method, &options)?);
        }
        let (metric, methods) = (self.metric()?, self.methods());
        let is_narrowed = metric.is_some() || self.moves.is_some() || self.costs.is_some();
        Ok(move |name: &str| {
            let is_used = |name| used.iter().any(|spec| spec.name == name);
            let is_of_any_size = if name.starts_with("fast") {
                let usual = name.trim_end_matches("-small").trim_end_matches("-large");
                methods.contains(&Method::Fast) && (!is_narrowed || is_used(usual))
            } else {
                let is_counted = |metric| {
                    name.starts_with("optimal-")
                        && name.contains("-qtm-") == (metric == Metric::Qtm)
                };
                methods.contains(&Method::Optimal) && metric.is_none_or(is_counted)
            };
            is_used(name) || (options.memory.is_none() && is_of_any_size)
        })
    }

    fn stored(&self, control: &Control) -> Result<Vec<Stored>, Error> {
        let chosen = self.chooser()?;
        Ok(Folder::of(control).list()?.into_iter().filter(|table| chosen(&table.name)).collect())
    }
}

/// The bytes that a request's `memory` stands for.
#[doc(hidden)]
pub fn bytes(memory: &str) -> Result<u64, Error> {
    memory::parse(memory)
}

/// Lists the tables that are on disk, without reading them.
pub fn list(request: &TablesRequest, control: &Control) -> Result<TablesReply, Error> {
    let _speaking = control.speak();
    let tables = request.stored(control)?.into_iter().map(|table| (Verdict::OK, table));
    Ok(TablesReply::new(tables, control))
}

/// Reads the tables that are on disk, and checks them against their checksums.
pub fn verify(request: &TablesRequest, control: &Control) -> Result<TablesReply, Error> {
    let _speaking = control.speak();
    let tables = request.stored(control)?.into_iter().map(|table| (check(&table, control), table));
    Ok(TablesReply::new(tables, control))
}

fn check(table: &Stored, control: &Control) -> Verdict {
    let name = &table.name;
    control.progress(say!("tables-checking", name), None);
    let (code, reason) = match table.verify(control) {
        Ok(()) => return Verdict::OK,
        Err(Unusable::Stopped) => {
            return control.gave_up(say!("tables-before-checked", name));
        }
        Err(Unusable::Damaged(why)) => ("damaged_table", say!("tables-damaged", name, why)),
        Err(Unusable::Foreign) => ("foreign_table", say!("tables-foreign", name)),
        Err(Unusable::Missing) => ("missing_table", say!("tables-missing", name)),
    };
    let reason = reason.and(say!("tables-rebuilt"));
    Verdict::new(Status::Error, code, reason)
}

/// Builds the tables that solving with the request's `method` and `memory` uses, unless they are
/// on disk and sound.
pub fn build(request: &TablesRequest, control: &Control) -> Result<TablesReply, Error> {
    let _speaking = control.speak();
    let options = search::options(request.memory.as_deref())?;
    let store = Folder::of(control);
    let wanted =
        request.methods().into_iter().map(|method| Ok((method, request.specs(method, &options)?)));
    let mut tables: Vec<(Verdict, Stored)> = Vec::new();
    for (method, specs) in wanted.collect::<Result<Vec<_>, Error>>()? {
        let stored = |spec: &Spec| Stored {
            name: spec.name.clone(),
            bytes: spec.bytes as u64,
            path: store.path(spec),
        };
        let is_sound = |spec: &&Spec| store.has(spec) && stored(spec).verify(control).is_ok();
        let (sound, lacking): (Vec<&Spec>, Vec<&Spec>) = specs.iter().partition(is_sound);
        lacking.iter().try_for_each(|spec| store.renew(spec))?;
        match method {
            _ if lacking.is_empty() => true,
            Method::Fast => robot::prepare(&request.machine()?, &options, control)?,
            _ => optimal::prepare(request.metric()?.unwrap_or_default(), &options, control)?,
        };
        for spec in &specs {
            let name = &spec.name;
            let verdict = if sound.contains(&spec) || is_sound(&spec) {
                Verdict::OK
            } else if control.stopped() {
                control.gave_up(say!("tables-before-built", name))
            } else {
                let reason = say!("tables-unwritten", name);
                Verdict::new(Status::Error, "table_store", reason)
            };
            if tables.iter().all(|(_, table)| table.name != *name) {
                tables.push((verdict, stored(spec)));
            }
        }
    }
    Ok(TablesReply::new(tables, control))
}

/// Removes tables, and what interrupted builds left. Other files in their folder stay.
pub fn clean(request: &TablesRequest, control: &Control) -> Result<TablesReply, Error> {
    let _speaking = control.speak();
    let removed = Folder::of(control).clean(request.chooser()?)?;
    Ok(TablesReply::new(removed.into_iter().map(|table| (Verdict::OK, table)), control))
}
