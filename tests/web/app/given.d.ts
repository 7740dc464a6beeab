// What the examples in the docs take as given.
declare const bytes: Uint8Array, psBytes: Uint8Array, vsBytes: Uint8Array;
declare const matrix: Float32Array, vertexConstants: Float32Array;
declare const gl: WebGL2RenderingContext;
declare const adapter: GPUAdapter, format: GPUTextureFormat;
declare const streams: import('sluice/webgpu').Stream[];
declare function resourceFor(slot: import('sluice/webgpu').Slot): GPUBindingResource;
