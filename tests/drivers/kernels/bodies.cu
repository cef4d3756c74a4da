// Copies every member of each body to the output, and the float that its pointer leads to.

struct Body {
    bool is_fixed;
    float2 spin;
    float3 position;
    float4 color;
    float mass;
    const float *weight;
};

extern "C" __global__ void copy(const Body *bodies, float *values) {
    const Body body = bodies[threadIdx.x];
    const float members[] = {
        body.is_fixed ? 1.0f : 0.0f, body.spin.x, body.spin.y, body.position.x, body.position.y, body.position.z,
        body.color.x, body.color.y, body.color.z, body.color.w, body.mass, *body.weight,
    };
    for (int i = 0; i < 12; i++) {
        values[threadIdx.x * 12 + i] = members[i];
    }
}
