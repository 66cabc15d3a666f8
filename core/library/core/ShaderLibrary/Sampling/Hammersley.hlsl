// Hammersley's low-discrepancy points in the unit square.
#ifndef UNITY_HAMMERSLEY_INCLUDED
#define UNITY_HAMMERSLEY_INCLUDED

// A word with its bits in reverse order.
uint ReverseBits32(uint word) { return reversebits(word); }
// The base-2 radical inverse of an index.
float VanDerCorputBase2(uint index) { return reversebits(index) / 4294967296.0; }

// Point `index` of `count`.
float2 Hammersley2dSeq(uint index, uint count) {
    return float2(index / (float)count, VanDerCorputBase2(index));
}

// Point `index` of `count`.
float2 Hammersley2d(uint index, uint count) { return Hammersley2dSeq(index, count); }

#endif
