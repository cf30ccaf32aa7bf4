//! The real shaders against the processor's search. Without a card they run on a software adapter.

use std::sync::Arc;

use gambol_base::Event;
use gambol_base::random::seeded;

use super::card::Card;
use super::{FRONTIER, Gpu, QUEUE};
use crate::Metric;
use crate::model::cubies::Cubies;
use crate::optimal::coordinate::Detail;
use crate::optimal::deepening::Deepening;
use crate::optimal::engine::Engine;
use crate::optimal::kernel::Processor;
use crate::optimal::size::{STARTER, Size};
use crate::optimal::tests::{Built, control, cube, scrambled};

/// A card with so many buffers of 32 MiB for a table, and with short frontiers, so that a depth has
/// many tasks as it has with a real table.
fn narrow(buffers: u32) -> Arc<Gpu> {
    let mut card = Card::open().unwrap();
    card.limits.max_storage_buffer_binding_size = 32 << 20;
    card.limits.max_storage_buffers_per_shader_stage = 5 + buffers;
    Arc::new(Gpu::new(card, 2, QUEUE))
}

fn on(gpu: &Arc<Gpu>) -> Engine {
    Engine::Gpu(gpu.clone(), Processor::best())
}

fn agrees(built: &Built, gpu: &Arc<Gpu>, cube: &Cubies) {
    let mut expected = built.all(cube);
    assert_eq!(built.search(cube, true, on(gpu), &control()), expected);
    expected.solutions.truncate(1);
    assert_eq!(built.search(cube, false, on(gpu), &control()), expected);
}

#[test]
fn the_card_finds_what_the_processor_finds() {
    let (gpu, mut random) = (Gpu::shared().unwrap(), seeded(Some(1)));
    for (metric, base, lengths) in [(Metric::Htm, 5, [11, 12, 13]), (Metric::Qtm, 6, [12, 13, 15])]
    {
        let built = Built::new(Size { base, ..Size::starter(metric) }, base);
        for length in lengths {
            agrees(&built, &gpu, &scrambled(metric, length, &mut random));
        }
    }
}

#[test]
fn tasks_and_symmetries_are_as_on_the_processor() {
    let (gpu, mut random) = (narrow(1), seeded(Some(2)));
    for (metric, lengths) in [(Metric::Htm, [8, 9]), (Metric::Qtm, [9, 10])] {
        let built = Built::new(Size { base: 2, ..Size::starter(metric) }, 2);
        for length in lengths {
            agrees(&built, &gpu, &scrambled(metric, length, &mut random));
        }
        agrees(&built, &gpu, &cube("R2 L2 U D' F B U D'"));
    }
}

#[test]
fn a_packed_table_is_split_among_buffers() {
    let size =
        Size { detail: Detail::Partners, parts: 3, merged: 35, dropped: 0, base: 5, ..STARTER };
    let (built, mut random) = (Built::new(size, 6), seeded(Some(3)));
    let (roomy, cramped) = (narrow(3), narrow(1));
    for length in [11, 11, 12, 12] {
        agrees(&built, &roomy, &scrambled(Metric::Htm, length, &mut random));
    }
    let mut search = Deepening::new(&Cubies::random(&mut random), Metric::Htm, false, on(&cramped));
    let refused = search.deepen(&built.table(), 12, &control()).unwrap_err();
    assert_eq!(refused.code(), "not_enough_memory");
}

#[test]
fn a_batch_with_too_many_nodes_or_leaves_is_sent_again() {
    // Every coset of these is solved, or nearly, so the table lets almost any short word through.
    let built = Built::starter(Metric::Htm);
    let cramped = Arc::new(Gpu::new(Card::open().unwrap(), FRONTIER, 4096));
    agrees(&built, &Gpu::shared().unwrap(), &cube("(1-)(7+)"));
    agrees(&built, &cramped, &cube("[2-][7-]"));
}

#[test]
fn a_stop_and_a_lost_card_prove_nothing() {
    let (built, cube) = (Built::starter(Metric::Htm), Cubies::random(&mut seeded(Some(4))));
    let after_twelve = |act: Box<dyn Fn() + Send + Sync>, control: gambol_base::Control| {
        control.with_listener(move |event| {
            if matches!(event, Event::Searched { depth: 12, .. }) {
                act();
            }
        })
    };
    let (gpu, stopping) = (narrow(1), control());
    let handle = stopping.clone();
    let found = built.search(
        &cube,
        false,
        on(&gpu),
        &after_twelve(Box::new(move || handle.cancel()), stopping),
    );
    assert_eq!((found.stopped, found.lower_bound), (true, 13));

    let mut search = Deepening::new(&cube, Metric::Htm, false, on(&gpu));
    let losing = after_twelve(Box::new(move || gpu.card.device.destroy()), control());
    assert_eq!(search.deepen(&built.table(), 14, &losing).unwrap_err().code(), "gpu_lost");
    assert_eq!(search.findings.lower_bound, 13);
}
