// The sieve and the levels below it, down to the table's base, by coordinates alone.
//
// `resident.rs` puts the constants and the table's buffers in front of this text. The look-ups are
// those of `pruning/table.rs`. No loop is long, since some software adapters cut long ones short.

// The twist and the layer, and then the flip and the slice, 16 bits each.
alias Coset = vec2<u32>;

struct Node {
    first: Coset,
    second: Coset,
    third: Coset,
    // The frame, above LEAD_BITS of the lead.
    root: u32,
    // From the lowest bits: the turns after the lead (15), pruning values (6), endings (3), left (4).
    state: u32,
}

struct Results {
    // How many leads were sifted, to show that the work was done.
    sifted: atomic<u32>,
    nodes: atomic<u32>,
    reads: atomic<u32>,
    // How many nodes each queue was given, and then how many leaves there are. Any may exceed its room.
    given: array<atomic<u32>, 3>,
    // The root and the state of each.
    leaves: array<vec2<u32>>,
}

@group(0) @binding(0) var<storage> lookups: array<u32>;
// The cosets of all LEADS, and then for each its word, and its turns below its length.
@group(0) @binding(1) var<storage> leads: array<vec2<u32>>;
// For each run its frame and first lead, and its number of leads. From FRAMES on, for each frame its
// three cosets, the length that is left, and its carry.
@group(0) @binding(2) var<storage> batch: array<vec2<u32>>;
@group(0) @binding(3) var<storage, read_write> queues: array<Node>;
@group(0) @binding(4) var<storage, read_write> results: Results;

var<workgroup> survivors: array<u32, GROUP_LEADS>;
var<workgroup> survivor_count: atomic<u32>;
var<workgroup> group_nodes: atomic<u32>;
var<workgroup> group_reads: atomic<u32>;
var<private> own_nodes: u32;
var<private> own_reads: u32;

fn byte(table: u32, at: u32) -> u32 {
    return (lookups[table + at / 4] >> (at % 4 * 8)) & 0xff;
}

fn short(table: u32, at: u32) -> u32 {
    return (lookups[table + at / 2] >> (at % 2 * 16)) & 0xffff;
}

fn turned(coset: Coset, axis: u32, turn: u32) -> Coset {
    let upright = byte(UPRIGHT_TURNS, 32 * axis + turn);
    let low = (coset & Coset(0xffff)) * 18 + upright;
    let high = (coset >> Coset(16)) * 18 + upright;
    return Coset(
        short(TWISTS, low.x) | (short(LAYERS, high.x) << 16),
        short(FLIPS, low.y) | (short(SLICES, high.y) << 16),
    );
}

fn pruning_value(coset: Coset) -> u32 {
    let family = FAMILIES + 2 * (coset.x & 0xffff);
    let member = short(MEMBERS, (lookups[family + 1] & 0xffff) + (coset.x >> 16));
    let symmetry = member >> 8;
    let slice = lookups[SLICE_IMAGES + 16 * (coset.y >> 16) + symmetry];
    let edges = ((slice / 4) ^ short(FLIP_IMAGES, 16 * (coset.y & 0xffff) + symmetry)) >> DROPPED;
    let in_family = edges * (lookups[family + 1] >> 16) + (member & 0xff);
    // The blocks of a packed line take its cells in turn.
    let in_line = select(in_family / 64 % 4, in_family % 4, IS_PACKED);
    let cell = select(in_family % 64, in_family / 4 % 64, IS_PACKED);
    let block = read_block((lookups[family] + in_family / 256) * 4 + in_line);
    let is_high = cell >= 32;
    if !IS_PACKED {
        let half = select(block.xy, block.zw, is_high);
        return (~select(half.x, half.y, cell % 32 >= 16) >> (cell % 16 * 2)) & 3;
    }
    let near = select(block.x, block.y, is_high);
    let rank = select(0, countOneBits(block.x), is_high) + countOneBits(near & ((1u << (cell % 32)) - 1));
    let at = rank % SLOTS * 3;
    let code = select((block.z >> at) | ((block.w << 1) << (31 - at)), block.w >> (at % 32), at >= 32) & 7;
    let nearness = select(CODE_BYTES.x, CODE_BYTES.y, code >= 4) >> (code % 4 * 8 + slice % 4 * 2);
    return 3 - (nearness & (3 * ((near >> (cell % 32)) & 1)));
}

fn on_axis(node: Node, axis: u32) -> Coset {
    return select(select(node.first, node.second, axis == 1), node.third, axis == 2);
}

// Tries some turns on a node that is `level` turns past its lead, and queues the children that its
// three normal cosets allow. At the table's base a child is a leaf, for the processor to finish.
fn expand(node: Node, turns: u32, level: u32) {
    let endings = (node.state >> 21) & 7;
    let order = byte(READING_ORDERS, 64 * endings + ((node.state >> 15) & 63));
    own_nodes += countOneBits(turns);
    for (var rest = turns; rest != 0; rest &= rest - 1) {
        let turn = firstTrailingBit(rest);
        let left = (node.state >> 24) - 1 - ((DOUBLES >> turn) & 1);
        var values = 0u;
        var open = endings;
        for (var axes = order; open != 0 && axes != 3; axes >>= 2) {
            let axis = axes & 3;
            values |= pruning_value(turned(on_axis(node, axis), axis, turn)) << (2 * axis);
            open &= byte(ENDING_AXES, 64 * left + values);
            own_reads++;
        }
        if open == 0 {
            continue;
        }
        let word = (node.state & 0x7fff) | ((turn + 1) << (5 * level));
        let state = word | (values << 15) | (open << 21) | (left << 24);
        if left <= BASE {
            let at = atomicAdd(&results.given[2], 1);
            if at < arrayLength(&results.leaves) {
                results.leaves[at] = vec2(node.root, state);
            }
        } else {
            let at = atomicAdd(&results.given[level], 1);
            if at < QUEUE {
                queues[level * QUEUE + at] = Node(
                    turned(node.first, 0, turn),
                    turned(node.second, 1, turn),
                    turned(node.third, 2, turn),
                    node.root,
                    state,
                );
            }
        }
    }
}

// Reads the normal cosets of a lead that has survived, and expands it if it may end on some axis.
fn plant(root: u32, inverse_value: u32) {
    let frame = FRAMES + (root >> LEAD_BITS) * FRAME_WORDS;
    let lead = leads[LEADS + root % (1u << LEAD_BITS)];
    var node = Node(batch[frame], batch[frame + 1], batch[frame + 2], root, 0);
    for (var word = lead.x; word != 0; word >>= 5) {
        let turn = (word & 31) - 1;
        node.first = turned(node.first, 0, turn);
        node.second = turned(node.second, 1, turn);
        node.third = turned(node.third, 2, turn);
    }
    let values = pruning_value(node.first) | (pruning_value(node.second) << 2) | (pruning_value(node.third) << 4);
    own_reads += 3;
    let left = batch[frame + 3].x - (lead.y >> 24);
    let endings = byte(ENDING_AXES, 64 * left + values);
    node.state = (values << 15) | (endings << 21) | (left << 24);
    expand(node, select(0, lead.y & lookups[ENDING_TURNS + 64 * left + inverse_value], endings != 0), 0);
}

fn count_work(thread: u32) {
    atomicAdd(&group_nodes, own_nodes);
    atomicAdd(&group_reads, own_reads);
    workgroupBarrier();
    if thread == 0 && atomicLoad(&group_nodes) != 0 {
        atomicAdd(&results.nodes, atomicLoad(&group_nodes));
        atomicAdd(&results.reads, atomicLoad(&group_reads));
    }
}

// A group sifts a stretch of a run. Its survivors are gathered, so that most threads get one.
@compute @workgroup_size(THREADS)
fn sift(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) thread: u32) {
    let run = batch[group.y];
    let skipped = min(group.x * GROUP_LEADS, run.y);
    let count = min(run.y - skipped, GROUP_LEADS);
    let first = run.x + skipped;
    let carry = FRAMES + (first >> LEAD_BITS) * FRAME_WORDS + 4;
    for (var at = thread; at < count; at += THREADS) {
        let undone = leads[first % (1u << LEAD_BITS) + at];
        let low = (undone & Coset(0xffff)) + carry;
        let high = (undone >> Coset(16)) + carry;
        let value = pruning_value(Coset(
            (batch[low.x].x & 0xffff) | (batch[high.x].x & 0xffff0000),
            (batch[low.y].y & 0xffff) | (batch[high.y].y & 0xffff0000),
        ));
        own_nodes++;
        own_reads++;
        if value < 3 {
            survivors[atomicAdd(&survivor_count, 1)] = 4 * at + value;
        }
    }
    workgroupBarrier();
    let survived = atomicLoad(&survivor_count);
    for (var at = thread; at < survived; at += THREADS) {
        plant(first + survivors[at] / 4, survivors[at] % 4);
    }
    count_work(thread);
    if thread == 0 {
        atomicAdd(&results.sifted, count);
    }
}

// Which level's nodes `descend` expands: 1 or 2.
override LEVEL: u32 = 1;

@compute @workgroup_size(THREADS)
fn descend(
    @builtin(global_invocation_id) id: vec3<u32>,
    @builtin(num_workgroups) groups: vec3<u32>,
    @builtin(local_invocation_index) thread: u32,
) {
    let count = min(atomicLoad(&results.given[LEVEL - 1]), QUEUE);
    for (var at = id.x; at < count; at += groups.x * THREADS) {
        let node = queues[(LEVEL - 1) * QUEUE + at];
        let last = ((node.state >> (5 * (LEVEL - 1))) & 31) - 1;
        expand(node, lookups[FOLLOWERS + last] & lookups[ENDING_TURNS + 64 * (node.state >> 24)], LEVEL);
    }
    count_work(thread);
}
