//! A table on the card, with its look-ups, its frontiers, and the shaders that are compiled for it.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Mutex;

use gambol_base::{Control, Error, memory, say};
use wgpu::{Buffer, BufferUsages, ComputePipeline};

use super::card::{Card, too_small};
use crate::group::canonical::FACE_SEQUENCES;
use crate::model::turn::Turn;
use crate::optimal::children::READING_ORDERS;
use crate::optimal::frontier::Frontier;
use crate::optimal::pruning::PruningTable;
use crate::optimal::size::Size;
use crate::optimal::{packing, path};

pub(super) const THREADS: u32 = 256;
/// The leads that a group of threads sifts. About one in five survives.
pub(super) const GROUP_LEADS: u32 = 4 * THREADS;
/// A root is the number of a frame, and in so many bits that of a lead.
pub(super) const LEAD_BITS: u32 = 22;
/// The most frames in a batch, and the most runs: one for each turn of each.
pub(super) const FRAMES: usize = 64;
pub(super) const RUNS: usize = Turn::COUNT * FRAMES;
/// The counters before the leaves.
pub(super) const COUNTERS: usize = 6;
const NODE_BYTES: usize = 32;
/// The buffers that the shaders use beside the table's.
const OTHER_BUFFERS: usize = 5;
/// So much of the table is sent at a time, which bounds the host's memory and the wait for a stop.
const UPLOAD: usize = 32 << 20;

pub(super) struct Resident {
    pub size: Size,
    /// The room for the nodes of a level, and for the leaves.
    pub queue: usize,
    /// By a frontier's length and by first turn, the numbers of its leads.
    pub sectors: Vec<[Range<u32>; Turn::COUNT]>,
    /// The word of each lead, and its turns below its length.
    pub words: Vec<[u32; 2]>,
    /// The sieve, and the two levels after the one that it makes.
    pub passes: [ComputePipeline; 3],
    pub bindings: wgpu::BindGroup,
    /// One thread at a time writes a batch and submits it.
    pub batch: Mutex<Buffer>,
    pub results: Buffer,
}

impl Resident {
    /// It is `None` if `control` stops first.
    pub(super) fn new(
        card: &Card,
        table: &PruningTable<'_>,
        frontier: u8,
        queue: usize,
        control: &Control,
    ) -> Result<Option<Self>, Error> {
        let size = table.layout.size;
        let Some(parts) = upload(card, table.entries(), control)? else { return Ok(None) };
        let (mut cosets, mut words, mut sectors) = (Vec::new(), Vec::new(), Vec::new());
        for length in 0..=frontier {
            sectors.push(Frontier::of(table, length).0.each_ref().map(|sector| {
                let first = words.len() as u32;
                cosets.extend(sector.cosets.iter().map(|coset| coset.words()));
                let leads = sector.leads.iter();
                words.extend(leads.map(|it| [it.word.0, u32::from(it.length) << 24 | it.turns]));
                first..words.len() as u32
            }));
        }
        assert!(words.len() <= 1 << LEAD_BITS);
        let (lookups, mut source) = lookups(table);
        source += &constants(table, words.len(), queue);
        source += &reader(&parts);
        source += include_str!("sieve.wgsl");

        let filled = |bytes: &[u8]| {
            let buffer = card.buffer(bytes.len(), BufferUsages::STORAGE);
            card.queue.write_buffer(&buffer, 0, bytes);
            buffer
        };
        let results = 4 * COUNTERS + 8 * queue;
        let others: [Buffer; OTHER_BUFFERS] = [
            filled(&lookups),
            filled(bytemuck::cast_slice(&[cosets, words.clone()].concat())),
            card.buffer(8 * (RUNS + FRAMES * frame_words(table)), BufferUsages::STORAGE),
            card.buffer(2 * queue * NODE_BYTES, BufferUsages::STORAGE),
            card.buffer(results, BufferUsages::STORAGE | BufferUsages::COPY_SRC),
        ];
        let (passes, bindings) = compile(card, source, others.iter().chain(&parts));
        card.check()?;
        let [_, _, batch, _, results] = others;
        Ok(Some(Self {
            size,
            queue,
            sectors,
            words,
            passes,
            bindings,
            batch: batch.into(),
            results,
        }))
    }
}

/// The pairs of words that a frame takes in a batch.
fn frame_words(table: &PruningTable<'_>) -> usize {
    4 + table.carry_length()
}

/// Sends the entries, in as few buffers as the card allows. All but the last are of one size.
fn upload(card: &Card, entries: &[u8], control: &Control) -> Result<Option<Vec<Buffer>>, Error> {
    let limits = &card.limits;
    let most = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
    let most = usize::try_from(most).unwrap_or(usize::MAX) / 16 * 16;
    let buffers = limits.max_storage_buffers_per_shader_stage as usize;
    let room = most.saturating_mul(buffers.saturating_sub(OTHER_BUFFERS));
    if entries.len() > room {
        let [room, table] = [room, entries.len()].map(|bytes| memory::display(bytes as u64));
        return Err(too_small(say!("gpu-table-too-large", room, table, name = &card.name)));
    }
    let parts = entries.chunks(most);
    let buffers: Vec<_> =
        parts.clone().map(|part| card.buffer(part.len(), BufferUsages::STORAGE)).collect();
    card.check()?;
    let (what, mut sent) = (say!("gpu-sending", name = &card.name), 0);
    for (buffer, part) in buffers.iter().zip(parts) {
        for (piece, at) in part.chunks(UPLOAD).zip((0..).step_by(UPLOAD)) {
            if control.stopped() {
                return Ok(None);
            }
            control.progress(&what, Some(sent as f64 / entries.len() as f64));
            card.queue.write_buffer(buffer, at, piece);
            card.wait(card.queue.submit([]))?;
            sent += piece.len();
        }
    }
    Ok(Some(buffers))
}

/// The small tables end to end, and the constants that say where each begins.
fn lookups(table: &PruningTable<'_>) -> (Vec<u8>, String) {
    let endings = &table.layout.endings;
    let rules: [(&str, &[u8]); 4] = [
        ("ENDING_TURNS", bytemuck::cast_slice(endings.turns.as_flattened())),
        ("ENDING_AXES", endings.axes.as_flattened()),
        ("READING_ORDERS", READING_ORDERS.as_flattened()),
        ("FOLLOWERS", bytemuck::cast_slice(&FACE_SEQUENCES.neighbours[0])),
    ];
    let (mut bytes, mut source) = (Vec::new(), String::new());
    for (name, lookup) in
        table.lookups().into_iter().chain(rules.map(|(name, it)| (name, it.to_vec())))
    {
        let _ = writeln!(source, "const {name} = {}u;", bytes.len() / 4);
        bytes.extend(lookup);
        bytes.resize(bytes.len().next_multiple_of(4), 0);
    }
    (bytes, source)
}

fn constants(table: &PruningTable<'_>, leads: usize, queue: usize) -> String {
    let size = table.layout.size;
    let codes = [packing::CODE_BYTES as u32, (packing::CODE_BYTES >> 32) as u32];
    let mut source = format!("const IS_PACKED = {};\n", size.parts > 1);
    let _ = writeln!(source, "const CODE_BYTES = vec2({}u, {}u);", codes[0], codes[1]);
    for (name, value) in [
        ("SLOTS", packing::SLOTS as u32),
        ("DROPPED", size.dropped),
        ("BASE", size.base.into()),
        ("DOUBLES", path::doubles(size.metric)),
        ("THREADS", THREADS),
        ("GROUP_LEADS", GROUP_LEADS),
        ("LEAD_BITS", LEAD_BITS),
        ("LEADS", leads as u32),
        ("FRAMES", RUNS as u32),
        ("FRAME_WORDS", frame_words(table) as u32),
        ("QUEUE", queue as u32),
    ] {
        let _ = writeln!(source, "const {name} = {value}u;");
    }
    source
}

/// The table's bindings, and the function that reads a block of 16 bytes from whichever has it.
fn reader(parts: &[Buffer]) -> String {
    let (mut bindings, mut cases) = (String::new(), String::new());
    for (part, binding) in (0..parts.len()).zip(OTHER_BUFFERS..) {
        let name = format!("part_{part}");
        let _ = writeln!(
            bindings,
            "@group(0) @binding({binding}) var<storage> {name}: array<vec4<u32>>;"
        );
        let case = if part == 0 { "default".into() } else { format!("case {part}u") };
        let _ = writeln!(cases, "{case} {{ return {name}[at % PART]; }}");
    }
    format!(
        "{bindings}const PART = {}u;\nfn read_block(at: u32) -> vec4<u32> {{ switch at / PART {{\n{cases}}} }}\n",
        parts[0].size() / 16
    )
}

fn compile<'a>(
    card: &Card,
    source: String,
    buffers: impl Iterator<Item = &'a Buffer>,
) -> ([ComputePipeline; 3], wgpu::BindGroup) {
    let device = &card.device;
    let describe = |(binding, buffer): (u32, &'a Buffer)| {
        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Storage { read_only: !matches!(binding, 3 | 4) },
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let visibility = wgpu::ShaderStages::COMPUTE;
        (
            wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None },
            wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() },
        )
    };
    let (kinds, entries): (Vec<_>, Vec<_>) = (0..).zip(buffers).map(describe).unzip();
    let group = &device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &kinds,
    });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(group)],
        ..Default::default()
    });
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    });
    let passes = [("sift", 1.0), ("descend", 1.0), ("descend", 2.0)].map(|(entry, level)| {
        device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: Some(&layout),
            module: &module,
            entry_point: Some(entry),
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[("LEVEL", level)],
                ..Default::default()
            },
            cache: None,
        })
    });
    let wanted = wgpu::BindGroupDescriptor { label: None, layout: group, entries: &entries };
    (passes, device.create_bind_group(&wanted))
}
