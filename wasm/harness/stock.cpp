// The benchmark's yardstick: the same driver and seeded job on a stock native Verilator model,
// with Verilator's own runtime and eval(). Prints "cycles digest seconds".
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "Vstock.h"
#include "driver.h"

struct StockCore {
  Vstock& model;

  Vstock& pins() { return model; }
  // The usual test bench: two calls of eval() for each cycle. New inputs go in with the falling edge.
  void settle() { fall(true); }
  void rise() { driveClock(1); }
  void fall(bool inputsChanged = false) {
    if (model.clk_i || inputsChanged) driveClock(0);
  }

  void driveClock(bool level) {
    model.clk_i = level;
    model.eval();
  }
};

int main(int, char** arguments) {
  Vstock model;
  StockCore core{model};
  const auto argument = [&](int i) { return static_cast<uint32_t>(std::atol(arguments[i])); };
  const Cue noCue{.block = UINT32_MAX};
  const Job job{.blockCount = argument(1), .seed = argument(2), .blocksPerKey = argument(3), .cues = &noCue};
  Progress at{.cycle = -1};
  Buffers held{};
  Driver<StockCore> driver{core, at, held, job};

  const auto begin = std::chrono::steady_clock::now();
  driver.reset();
  driver.run(INT32_MAX);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begin;
  std::printf("%d %llu %.9f\n", at.cycle, static_cast<unsigned long long>(at.digest), taken.count());
}
