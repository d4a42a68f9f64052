// A core's WebAssembly module. It holds two builds of the same RTL behind the same driver:
// `trace` keeps every signal, and `bulk` only what the results need. web/engine/verilated/ calls it.
#include <cstddef>

#include "driver.h"
#include "lean_core.h"
#include "verilated.h"

// From the linker: the first address that the module does not use.
extern "C" const char __heap_base;

// Internal linkage lets the compiler inline the models and drop what is never called.
namespace {
#include "models.h"

BIND_MODEL(Vtrace___024root)
BIND_MODEL(Vbulk___024root)

Job job;

// All that changes in a run, so a copy of it is a checkpoint.
template <class Root>
struct Rig {
  using Core = LeanCore<Root, FallingEdges>;
  Core core;
  Progress at;
  Buffers held;

  void powerUp() { core.powerUp(), at.cycle = -1; }
  Driver<Core> driver() { return {core, at, held, job}; }
};

Rig<Vtrace___024root> trace;
Rig<Vbulk___024root> bulk;

template <class Core>
inline void runOn(Core& core, int32_t until) {
  Progress at = bulk.at;
  const Job localJob = job;
  Driver<Core>{core, at, bulk.held, localJob}.run(until);
  bulk.at = at;
}

// On a local copy, with everything inlined, a small core lives in CPU registers.
inline void runSmallBulk(int32_t until) {
  auto core = bulk.core;
  runOn(core, until);
  bulk.core = core;
}

// What the caller needs to find its way in memory.
struct Map {
  const void *rig, *progress;
  uint32_t rigBytes;
  const uint32_t* offsets;
  const char* description;
  uint32_t descriptionBytes, blockBytes;
  const void* free;
};

const Map maps[] = {
    {&trace, &trace.at, sizeof trace, traceOffsets, traceDescription, sizeof traceDescription - 1, sizeof(Block), &__heap_base},
    {&bulk, &bulk.at, sizeof bulk, bulkOffsets, bulkDescription, sizeof bulkDescription - 1, sizeof(Block), &__heap_base},
};
}  // namespace

#define EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name

EXPORT(jobAddress)() -> Job* { return &job; }
EXPORT(mapAddress)(bool isBulk) -> const Map* { return &maps[isBulk]; }

EXPORT(powerUp)(bool isBulk) -> void { isBulk ? bulk.powerUp() : trace.powerUp(); }
EXPORT(settle)(bool isBulk) -> void { isBulk ? bulk.core.settleAll() : trace.core.settleAll(); }
EXPORT(reset)(bool isBulk) -> void { isBulk ? bulk.driver().reset() : trace.driver().reset(); }

EXPORT(runBulk)(int32_t until) -> void {
  if constexpr (decltype(bulk.core)::Small) runSmallBulk(until);
  else runOn(bulk.core, until);
}

// Appends the listed 32-bit words of the model to `out` in every cycle, or every half cycle.
EXPORT(runTrace)(int32_t until, const uint32_t* words, uint32_t wordCount, uint32_t* out) -> void {
  const auto sample = [&] {
    for (uint32_t i = 0; i < wordCount; i++) __builtin_memcpy(out++, trace.core.storage + 4 * words[i], 4);
  };
  auto driver = trace.driver();
  while (driver.running(until)) {
    sample();
    trace.core.fall();
    if (FallingEdges) sample();
    driver.finishCycle();
  }
}
