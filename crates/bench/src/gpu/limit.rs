//! How fast a graphics card can read at random in a large table, with nothing else to do.

use wgpu::BufferUsages;

use crate::harness::{Result, time};

/// Each thread makes independent reads of 16 bytes, as the search does, in one of two buffers.
const SHADER: &str = "
@group(0) @binding(0) var<storage, read_write> first: array<vec4<u32>>;
@group(0) @binding(1) var<storage, read_write> second: array<vec4<u32>>;
override BLOCKS: u32;
override READS: u32;

fn mix(number: u32) -> u32 {
    let once = (number ^ (number >> 16)) * 0x7feb352d;
    let twice = (once ^ (once >> 15)) * 0x846ca68b;
    return twice ^ (twice >> 16);
}

@compute @workgroup_size(256)
fn read(@builtin(global_invocation_id) id: vec3<u32>) {
    var sum = vec4(0u);
    for (var read = 0u; read < READS; read++) {
        let at = mix(id.x * READS + read) % BLOCKS;
        if (id.x / 256 + read) % 2 == 0 { sum += first[at]; } else { sum += second[at]; }
    }
    // No block holds this, but the compiler cannot know.
    if all(sum == vec4(1u)) { first[0] = sum; }
}";

const GROUPS: u32 = 1 << 15;

/// Millions of reads a second, with the best number of reads for a thread.
pub fn random_reads(bytes: usize) -> Result<f64> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = wgpu::PowerPreference::HighPerformance;
    let wanted = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
    let adapter = pollster::block_on(instance.request_adapter(&wanted))?;
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
    let blocks = (bytes as u64 / 2).min(device.limits().max_storage_buffer_binding_size) / 16;
    let buffers = [(); 2].map(|()| {
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: 16 * blocks,
            usage: BufferUsages::STORAGE | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        // A card may know that memory is all zeros without reading it.
        let bytes: Vec<u8> = (0..16 * blocks).map(|at| (at % 251 * 2) as u8).collect();
        queue.write_buffer(&buffer, 0, &bytes);
        buffer
    });
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let mut best: f64 = 0.0;
    for reads in [4, 16, 64] {
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &module,
            entry_point: None,
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[("BLOCKS", blocks as f64), ("READS", reads.into())],
                ..Default::default()
            },
            cache: None,
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[0, 1].map(|binding| wgpu::BindGroupEntry {
                binding,
                resource: buffers[binding as usize].as_entire_binding(),
            }),
        });
        for _ in 0..3 {
            let mut encoder =
                device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
            let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &bindings, &[]);
            pass.dispatch_workgroups(GROUPS, 1, 1);
            drop(pass);
            let (ended, seconds) = time(|| {
                queue.submit([encoder.finish()]);
                device.poll(wgpu::PollType::wait_indefinitely())
            });
            ended?;
            best = best.max(f64::from(GROUPS * 256 * reads) / seconds / 1e6);
        }
    }
    Ok(best)
}
