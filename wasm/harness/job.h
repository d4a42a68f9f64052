// What the driver is asked to do, and what it reports. web/engine/verilated/layout.ts mirrors these layouts.
#pragma once
#include <algorithm>

#include "stream.h"
// Written for each design, from its ports.
#include "shape.h"

using Key = Bits<4>;
using Block = Bits<std::max({2, Shape::Data::Limbs, Shape::Result::Limbs})>;

// A change that comes with a given block. Cues are sorted, and end with one for no block.
struct Cue {
  uint32_t block, gap, newKey, decrypt;
  uint32_t label;   // for data_label_i
  uint32_t silent;  // these blocks give no result
  Key key;
};

struct Outcome {
  uint32_t firstIn, lastOut;  // cycles
  Block result;
};

struct Job {
  uint32_t blockCount;
  uint32_t seed;
  uint32_t blocksPerKey;  // if not 0, a seeded key comes with every so many blocks
  uint32_t feedback;      // XOR each block with the result before it, and so wait for that result
  uint32_t stallRate;     // in 256ths: pauses on every stream of a core that can be stalled
  const Block* blocks;    // null: seeded blocks
  const Cue* cues;
  Outcome* outcomes;  // null: keep only the digest
};

struct Progress {
  int32_t cycle;
  uint32_t received;
  uint64_t digest;  // of all results so far
  uint32_t offered, keyWord, dataWord, resultWord, cue, gap, untilNewKey;
  uint32_t keyBlock;   // the block with which the key came
  uint32_t resultCue;  // follows the results as `cue` follows the offers
  bool begun, waiting, resetting, silent;
};

// Apart from Progress: these are indexed at run time, which would keep it out of CPU registers.
struct Buffers {
  Key key, nextKey;
  Block block, result, previous;
};
