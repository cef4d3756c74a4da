// Copies every member of each emitter to the output.

typedef struct {
    bool is_on;
    float3 position;
    float rate;
    float8 spectrum;
    float3 corners[2];
    ushort seed;
} Emitter;

kernel void copy(global const Emitter *emitters, global float *values) {
    Emitter emitter = emitters[get_global_id(0)];
    values += get_global_id(0) * 20;
    values[0] = emitter.is_on;
    vstore3(emitter.position, 0, values + 1);
    values[4] = emitter.rate;
    vstore8(emitter.spectrum, 0, values + 5);
    vstore3(emitter.corners[0], 0, values + 13);
    vstore3(emitter.corners[1], 0, values + 16);
    values[19] = emitter.seed;
}
