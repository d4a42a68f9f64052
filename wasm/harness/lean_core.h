// Runs a Verilated model without Verilator's runtime: the model is one plain struct, so a signal is
// an offset and a snapshot is a copy. All C++ that leans on Verilator 5.052's internals is here;
// wasm/cores/verilated.ts is its counterpart in the build.
#pragma once
#include <cstdint>

// Verilator names a model's functions after its prefix. These overloads let a template find them.
#define BIND_MODEL(Root)                                                         \
  inline void evalInitial(Root& r) { Root##___eval_static(&r), Root##___eval_initial(&r); } \
  inline void evalAllLogic(Root& r) { Root##___eval_stl(&r, 1); }                \
  inline void evalInputLogic(Root& r) { Root##___eval_ico(&r, 1); }              \
  inline void evalTriggers(Root& r) { Root##___eval_act(&r); }                   \
  inline void evalRegisters(Root& r) { Root##___eval_nba(&r); }

template <class Root, bool FallingEdges>
struct LeanCore {
  static constexpr bool Small = sizeof(Root) <= 256;

  // Raw storage, because the struct's constructor needs the runtime.
  alignas(Root) unsigned char storage[sizeof(Root)];

  Root& pins() { return *reinterpret_cast<Root*>(storage); }

  void powerUp() { evalInitial(pins()); }

  // After a register was written from outside.
  void settleAll() { evalAllLogic(pins()); }

  // After an input changed. In a small core, to ask which one costs more than all of that logic.
  void settle() {
    if constexpr (Small && requires(Root r) { r.__VicoDidInit; }) pins().__VicoDidInit = 0;
    evalInputLogic(pins());
  }

  // With one kind of edge there is one trigger, and firing it directly spares the edge detection.
  // clk_i then stays low: a snapshot shows the moment before the rising edge.
  void rise() {
    if constexpr (FallingEdges) {
      driveClock(1);
    } else if constexpr (requires(Root r) { r.__VnbaTriggered; }) {
      pins().__VnbaTriggered[0] = 1;
      evalRegisters(pins());
    }
  }

  void fall() {
    if constexpr (FallingEdges) driveClock(0);
  }

 private:
  void driveClock(bool level) {
    pins().clk_i = level;
    evalInputLogic(pins());
    evalTriggers(pins());
    evalRegisters(pins());
  }
};
