// How a key or block crosses a port, a word at a time.
#pragma once
#include <numeric>

#include "bits.h"

// A stream carries a value as words of Width bits, found at these bit offsets. On a masked core the
// port has Shares words side by side, whose XOR is the word.
template <int Width, int Shares, int... Offsets>
struct Stream {
  static constexpr uint32_t Words = sizeof...(Offsets);
  static constexpr int Limbs = limbsFor(Width * Words);

  // `mask(n)` gives random bits, and the same ones for the same n while the word is on offer.
  template <class Port, int ValueLimbs, class Mask>
  static void write(Port& port, const Bits<ValueLimbs>& value, uint32_t word, Mask mask) {
    if constexpr (Shares == 1) {
      writePort<Width>(port, value, offset(word));
    } else {
      AllShares shares{};
      for (int bit = 0; bit < Width; bit += Piece) {
        uint64_t rest = bitsAt<Piece>(value, offset(word) + bit);
        for (int share = 1; share < Shares; share++) {
          const uint64_t drawn = mask((offset(word) + bit) * Shares + share) >> (64 - Piece);
          orBitsAt<Piece>(shares, share * Width + bit, drawn);
          rest ^= drawn;
        }
        orBitsAt<Piece>(shares, bit, rest);
      }
      writePort<Width * Shares>(port, shares, 0);
    }
  }

  template <class Port>
  static void idle(Port& port) {
    writePort<Width * Shares>(port, AllShares{}, 0);
  }

  // The word's place in `value` must hold zeros.
  template <class Port, int ValueLimbs>
  static void read(const Port& port, Bits<ValueLimbs>& value, uint32_t word) {
    if constexpr (Shares == 1) {
      readPort<Width>(port, value, offset(word));
    } else {
      AllShares shares{};
      readPort<Width * Shares>(port, shares, 0);
      for (int bit = 0; bit < Width; bit += Piece) {
        uint64_t sum = 0;
        for (int share = 0; share < Shares; share++) sum ^= bitsAt<Piece>(shares, share * Width + bit);
        orBitsAt<Piece>(value, offset(word) + bit, sum);
      }
    }
  }

 private:
  using AllShares = Bits<limbsFor(Width * Shares)>;
  // Shares are cut in pieces that never cross from one limb into the next.
  static constexpr int Piece = [] {
    int piece = std::gcd(Width, 32);
    return ((piece = std::gcd(piece, Offsets)), ...);
  }();
  static_assert(Width <= 64 || ((Offsets % 32 == 0) && ...), "A wide word must start on a multiple of 32");

  static unsigned offset(uint32_t word) {
    static constexpr uint16_t table[] = {Offsets...};
    return Words == 1 ? 0 : table[word];
  }
};
