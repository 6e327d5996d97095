// Lets a surface cover only a part of its pixel: at the edge of a hole, and while it fades into another level of
// detail. Where the pixel has four samples, that smooths the edge (alpha to coverage).

#ifdef FADES
flat in float fade; // up to 1, the share that shows; beyond 1, the share that another level shows instead
#endif

// Returns an even pattern from 0 to 1 over the picture (Jimenez, "Next Generation Post Processing", 2014).
float dither() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}

// Returns the samples that the fade leaves, as bits.
int unfaded(int samples) {
    int all = (1 << samples) - 1;
#ifdef FADES
    int lowest = (1 << int((fade > 1.0 ? fade - 1.0 : fade) * float(samples) + 0.999 * dither())) - 1;
    return fade > 1.0 ? all & ~lowest : lowest;
#else
    return all;
#endif
}

// Keeps a share of the pixel, and discards it if no sample is left.
//   rounding: from 0 to 1; it is added before the share is rounded down to whole samples
//   first: the sample, from 0 to 3, that is covered first
void keepCover(float share, float rounding, int first) {
#ifdef ONE_SAMPLE
    const int samples = 1;
#else
    int samples = gl_NumSamples > 1 ? 4 : 1;
#endif
    int lowest = (1 << min(int(share * float(samples) + rounding), samples)) - 1;
    int kept = (samples == 1 ? lowest : lowest << first | lowest >> 4 - first) & unfaded(samples);
    if (kept == 0) {
        discard;
    }
#ifndef ONE_SAMPLE
    gl_SampleMask[0] = kept;
#endif
}
