// Keys and blocks as little-endian 64-bit limbs, and the moves between them and a core's ports.
#pragma once
#include <cstdint>
#include <type_traits>

template <int Limbs>
struct Bits {
  uint64_t limb[Limbs];
};

constexpr int limbsFor(int bits) { return (bits + 63) / 64; }

// A word can cross from one limb into the next only if its width does not divide 64.
template <int Width, int Limbs>
inline uint64_t bitsAt(const Bits<Limbs>& value, unsigned offset) {
  const unsigned index = offset / 64, shift = offset % 64;
  uint64_t word = value.limb[index] >> shift;
  if (64 % Width != 0 && shift + Width > 64) word |= value.limb[index + 1] << (64 - shift);
  return word & (~0ull >> (64 - Width));
}

template <int Width, int Limbs>
inline void orBitsAt(Bits<Limbs>& value, unsigned offset, uint64_t word) {
  const unsigned index = offset / 64, shift = offset % 64;
  value.limb[index] |= word << shift;
  if (64 % Width != 0 && shift + Width > 64) value.limb[index + 1] |= word >> (64 - shift);
}

// Verilator gives a port of up to 64 bits an integer type, and a wider one 32-bit pieces.
// Words wider than 64 bits start on a multiple of 32.
template <int Width, class Port, int Limbs>
inline void writePort(Port& port, const Bits<Limbs>& value, unsigned offset) {
  if constexpr (std::is_integral_v<Port>) {
    port = bitsAt<Width>(value, offset);
  } else {
    constexpr int Last = (Width - 1) / 32;
    for (int i = 0; i < Last; i++) port[i] = bitsAt<32>(value, offset + 32 * i);
    port[Last] = bitsAt<Width - 32 * Last>(value, offset + 32 * Last);
  }
}

template <int Width, class Port, int Limbs>
inline void readPort(const Port& port, Bits<Limbs>& value, unsigned offset) {
  if constexpr (std::is_integral_v<Port>) {
    orBitsAt<Width>(value, offset, port);
  } else {
    for (int i = 0; i < (Width + 31) / 32; i++) orBitsAt<32>(value, offset + 32 * i, port[i]);
  }
}

// SplitMix64 by position, so seeded input needs no storage and no state.
inline uint64_t noise(uint32_t seed, uint64_t position) {
  uint64_t z = (uint64_t{seed} << 40) + position + 1;
  z *= 0x9e3779b97f4a7c15ull;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ull;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebull;
  return z ^ (z >> 31);
}
