//! How many edges each node of the frontier has, and the choices of edges that a step allows.

/// The degree of each slot's node, from 0 to 2, in two bits.
pub(super) type Key = u64;
/// A set of slots, as the key in which they have one edge each.
type Slots = u64;

const EVERY: Slots = 0x5555_5555_5555_5555;
/// The hub's slot, if the tours are open.
const HUB: u32 = 0;

/// The set of one slot. It is empty past the last one that a key has.
pub(super) fn unit(slot: u32) -> Slots {
    1_u64.unbounded_shl(2 * slot)
}

pub(super) fn degree(key: Key, slot: u32) -> u32 {
    (key >> (2 * slot)) as u32 & 3
}

/// The slots with one edge, as one bit each.
pub(super) fn ends(key: Key) -> u32 {
    let masks =
        [0x3333_3333_3333_3333, 0x0f0f_0f0f_0f0f_0f0f, 0x00ff_00ff_00ff_00ff, 0xffff_0000_ffff];
    let packed =
        (0..).zip(masks).fold(key & EVERY, |bits, (at, mask)| (bits | bits >> (1 << at)) & mask);
    (packed | packed >> 16) as u32
}

fn full(key: Key) -> Slots {
    key >> 1 & EVERY
}

fn touched(key: Key) -> Slots {
    (key | key >> 1) & EVERY
}

/// Edges to come: the slots that get at least one, and those that get two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct More {
    once: Slots,
    twice: Slots,
}

impl More {
    pub(super) fn add(&mut self, slot: u32) {
        self.twice |= self.once & unit(slot);
        self.once |= unit(slot);
    }

    fn fits(self, key: Key) -> bool {
        self.once & full(key) | self.twice & touched(key) == 0
    }
}

/// An edge between two slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) slots: [u32; 2],
    pub(super) is_forced: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// The slot of the square that the step finishes, which comes first in each link.
    pub(super) own: Option<u32>,
    pub(super) links: Vec<Link>,
    pub(super) outlook: Outlook,
}

/// A square of the frontier that could run out of neighbours.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Needy {
    pub(super) slot: u32,
    /// The squares of the frontier that it can still be joined to.
    pub(super) near: Slots,
    /// Its neighbours beyond the frontier.
    pub(super) beyond: u32,
    pub(super) may_end: bool,
}

/// The squares without a step so far: how many more have the first colour than the second, and
/// the slots of each colour.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Colours {
    pub(super) surplus: i32,
    pub(super) slots: [Slots; 2],
}

/// What the rest of the board asks of the degrees after a step.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Outlook {
    pub(super) needy: Vec<Needy>,
    /// The forced edges to come.
    pub(super) owed: More,
    /// For open tours.
    pub(super) colours: Option<Colours>,
}

impl Outlook {
    pub(super) fn allows(&self, key: Key) -> bool {
        let mut free_ends = 0;
        if let Some(Colours { surplus, slots }) = self.colours {
            free_ends = 2 - degree(key, HUB);
            // A leap serves both colours alike, so the hub must make up their difference.
            let [first, second] =
                slots.map(|it| (key & it).count_ones() + 2 * (full(key) & it).count_ones());
            if (2 * surplus - first as i32 + second as i32).unsigned_abs() > free_ends {
                return false;
            }
        }
        self.owed.fits(key)
            && self.needy.iter().all(|needy| {
                let near = needy.near & !full(key);
                let near = u32::from(near != 0) + u32::from(near & near.wrapping_sub(1) != 0);
                let can = degree(key, needy.slot) + needy.beyond + near;
                let is_end = can == 1 && needy.may_end && free_ends > 0;
                free_ends -= u32::from(is_end);
                can >= 2 || is_end
            })
    }
}

/// Some of the links of one or more steps.
#[derive(Clone, Debug, Default)]
pub(super) struct Choice {
    pub(super) links: Vec<[u32; 2]>,
    /// Which they are, one bit each.
    pub(super) taken: u32,
    /// The bits of the finished square's degree, and what they must be beforehand.
    own: [Key; 2],
    more: More,
}

impl Choice {
    /// Every choice of one square's step, or of any number of steps in the middle.
    pub(super) fn all(steps: &[Step]) -> Vec<Self> {
        let links: Vec<Link> = steps.iter().flat_map(|step| &step.links).copied().collect();
        let own = steps.first().and_then(|step| step.own);
        let sets = (0..1_u32 << links.len()).filter(|set| own.is_none() || set.count_ones() <= 2);
        let choice = |taken: u32| {
            let mut choice = Self { taken, ..Self::default() };
            for (at, link) in links.iter().enumerate() {
                if taken >> at & 1 == 0 {
                    (!link.is_forced).then_some(())?;
                    continue;
                }
                for &slot in &link.slots[usize::from(own.is_some())..] {
                    (choice.more.twice & unit(slot) == 0).then(|| choice.more.add(slot))?;
                }
                choice.links.push(link.slots);
            }
            if let Some(own) = own {
                choice.own = [3, 2 - u64::from(taken.count_ones())].map(|bits| bits * unit(own));
                // Two leaps through a square that had none are as one link past it.
                if let [[_, one], [_, other]] = *choice.links {
                    choice.links = vec![[one, other]];
                }
            }
            Some(choice)
        };
        sets.filter_map(choice).collect()
    }

    pub(super) fn after(&self, key: Key) -> Option<Key> {
        let ([mask, had], More { once, twice }) = (self.own, self.more);
        (key & mask == had && self.more.fits(key & !mask)).then(|| key - had + once + twice)
    }

    #[inline]
    pub(super) fn before(&self, key: Key) -> Option<Key> {
        let ([mask, had], More { once, twice }) = (self.own, self.more);
        let rest = key.wrapping_sub(once + twice);
        (once & !touched(key) | twice & !full(key) | rest & mask == 0).then_some(rest | had)
    }
}

/// The keys that a step can lead to from `keys`, in order. Each key carries a value, and `add`
/// merges those that meet.
pub(super) fn successors<T: Copy>(
    keys: &[(Key, T)],
    step: &Step,
    add: impl Fn(&mut T, T),
) -> Vec<(Key, T)> {
    let mut next = Vec::new();
    for choice in Choice::all(std::slice::from_ref(step)) {
        next.extend(keys.iter().filter_map(|&(key, value)| Some((choice.after(key)?, value))));
    }
    // Each choice keeps the keys in order, and the stable sort merges such runs.
    next.sort_by_key(|&(key, _)| key);
    next.dedup_by(|later, kept| (later.0 == kept.0).then(|| add(&mut kept.1, later.1)).is_some());
    next.retain(|&(key, _)| step.outlook.allows(key));
    next.shrink_to_fit();
    next
}
