// Fills an array with evenly spaced points.

struct Ramp {
    float2 start;
    float2 step;
    unsigned len;
};

extern "C" __global__ void fill(Ramp ramp, float2 *points) {
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < ramp.len) {
        points[index].x = ramp.start.x + ramp.step.x * index;
        points[index].y = ramp.start.y + ramp.step.y * index;
    }
}
