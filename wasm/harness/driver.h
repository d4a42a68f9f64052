// The one stream driver for all cores (see docs/contributing/cores.md). `Shape` comes from the
// catalogue entry. `Core` offers pins(), settle(), rise() and fall().
//
// Between calls the core stands at the start of a cycle: the clock has risen, the inputs of the
// cycle are applied, and the logic has settled.
#pragma once
#include "job.h"

template <class Core>
struct Driver {
  Core& core;
  Progress& at;
  Buffers& held;
  const Job& job;

  static constexpr bool Stalls = requires(Core c) { c.pins().result_ready_i; };
  static constexpr bool Decrypts = requires(Core c) { c.pins().decrypt_i; };
  static constexpr bool Labelled = requires(Core c) { c.pins().data_label_i; };
  static constexpr uint32_t KeyWords = Shape::Key::Words, DataWords = Shape::Data::Words;

  // Makes the coming cycle a reset, after which the job starts from its first block.
  // A run begins this way too, in cycle -1.
  void reset() {
    at.resetting = true;
    core.pins().rst_i = 1;
    core.pins().key_valid_i = core.pins().data_valid_i = 0;
    core.settle();
  }

  bool running(int32_t until) const { return at.cycle < until && at.received < job.blockCount; }

  void run(int32_t until) {
    if (at.resetting && running(until)) core.fall(), finishCycle();
    while (running(until)) {
      // Already so, but the compiler can now leave all logic for a reset out of this loop.
      at.resetting = core.pins().rst_i = 0;
      coast(until);
      core.fall();
      finishCycle();
    }
  }

  // From the second half of one cycle to the start of the next.
  void finishCycle() {
    const bool tookKey = keyTaken(), tookData = dataTaken();
    if (!at.resetting) {
      if (tookData || (Shape::KeyResent && tookKey)) noteFirstWord();
      if (resultTaken()) collect();
    }
    core.rise();
    at.cycle++;

    at.keyWord += tookKey;
    at.dataWord += tookData;
    if (at.gap) at.gap--;
    bool nextBlock = at.keyWord == KeyWords && at.dataWord == DataWords;
    at.offered += nextBlock;
    if (at.resetting) rewind(), nextBlock = true;
    if constexpr (Labelled) passSilentBlocks();
    if (nextBlock) prepareOffer();
    if (at.waiting) releaseOffer();
    drive(tookKey, tookData);
    core.settle();
  }

 private:
  // Most cycles move no word. While none does, the inputs hold and only the clock has to run.
  void coast(int32_t until) {
    if (Shape::RandomBits || at.gap || (Stalls && job.stallRate)) return;
    for (; at.cycle + 1 < until && !(keyTaken() | dataTaken() | core.pins().result_valid_o); at.cycle++) {
      core.fall();
      core.rise();
    }
  }

  bool keyTaken() const { return core.pins().key_valid_i & core.pins().key_ready_o; }
  bool dataTaken() const { return core.pins().data_valid_i & core.pins().data_ready_o; }
  bool resultTaken() const {
    if constexpr (Stalls) return core.pins().result_valid_o & core.pins().result_ready_i;
    return core.pins().result_valid_o;
  }

  bool paused(unsigned stream) const {
    return Stalls && (drawn(Use::Stalls, at.cycle) >> 8 * stream & 255) < job.stallRate;
  }

  void rewind() {
    at = Progress{.cycle = at.cycle};
    held.result = held.previous = {};
    core.pins().rst_i = 0;
  }

  void noteFirstWord() {
    if (!at.begun && job.outcomes) job.outcomes[at.offered].firstIn = at.cycle;
    at.begun = true;
  }

  void noteEnd(uint32_t cycle, const Block& result) {
    job.outcomes[at.received].lastOut = cycle;
    job.outcomes[at.received].result = result;
  }

  void collect() {
    Block result = Shape::Result::Words == 1 ? Block{} : held.result;
    Shape::Result::read(core.pins().result_o, result, at.resultWord);
    if (++at.resultWord < Shape::Result::Words) {
      held.result = result;
      return;
    }
    if (job.outcomes) noteEnd(at.cycle, result);
    at.digest *= 33;
    for (unsigned i = 0; i < sizeof result / 8; i++) at.digest += (2 * i + 1) * result.limb[i];
    at.received++;
    at.resultWord = 0;
    held.previous = result;
    held.result = {};
  }

  // A block that gives no result, such as a nonce, is finished when it is in and those before it are out.
  void passSilentBlocks() {
    for (; at.received < at.offered; at.received++) {
      while (job.cues[at.resultCue].block <= at.received) at.silent = job.cues[at.resultCue++].silent;
      if (!at.silent) return;
      if (job.outcomes) noteEnd(at.cycle - 1, {});
    }
  }

  // Fetches the next block and its cue. It then waits until releaseOffer() lets it go.
  void prepareOffer() {
    at.waiting = true;
    at.begun = false;
    at.dataWord = 0;
    if (at.offered == job.blockCount) return;

    bool newKey = false;
    const Cue& cue = job.cues[at.cue];
    if (cue.block == at.offered) {
      at.cue++;
      at.gap = cue.gap;
      if constexpr (Decrypts) core.pins().decrypt_i = cue.decrypt;
      if constexpr (Labelled) core.pins().data_label_i = cue.label;
      if ((newKey = cue.newKey)) held.nextKey = cue.key;
    }
    if (job.blocksPerKey && at.untilNewKey-- == 0) {
      at.untilNewKey = job.blocksPerKey - 1;
      newKey = true;
      for (int i = 0; i < Shape::Key::Limbs; i++) held.nextKey.limb[i] = seeded(2 + i);
    }
    if (Shape::KeyResent || (newKey && !Shape::KeyFixed)) at.keyWord = 0;
    else at.keyWord = KeyWords;
  }

  // Each block has eight draws: two for itself, then its key's. The rest of a wide block lies beyond all those.
  uint64_t seeded(uint64_t draw) const { return noise(job.seed, uint64_t{at.offered} * 8 + draw); }
  uint64_t seededLimb(uint64_t limb) const { return seeded(limb % 2 + (limb / 2 << 35)); }

  // Stalls, masks and fresh bits have seeds of their own, so they leave the blocks as they are.
  enum class Use { Stalls = 1, KeyMasks, DataMasks, FreshBits };
  uint64_t drawn(Use use, uint64_t position) const {
    return noise(use == Use::Stalls ? ~job.seed : job.seed ^ static_cast<int>(use) << 21, position);
  }
  auto masks(Use use, uint64_t block) const {
    return [=, this](unsigned piece) { return drawn(use, block << 12 | piece); };
  }

  void releaseOffer() {
    // A key that is held at the port must not move under the blocks in flight.
    const bool drains = job.feedback || (Shape::KeyHeld && at.keyWord == 0);
    if (at.gap || at.offered == job.blockCount || (drains && at.received < at.offered)) return;
    at.waiting = false;
    if (Shape::KeyHeld) held.key = held.nextKey;
    if (Shape::Shares > 1 && at.keyWord == 0) at.keyBlock = at.offered;
    for (int i = 0; i < Shape::Data::Limbs; i++) {
      const uint64_t limb = job.blocks ? job.blocks[at.offered].limb[i] : seededLimb(i);
      held.block.limb[i] = job.feedback ? limb ^ held.previous.limb[i] : limb;
    }
  }

  // A word on offer stays on offer until it is taken. Idle lines carry zeros.
  void drive(bool tookKey, bool tookData) {
    auto& pins = core.pins();
    const bool keyDue = !at.waiting && at.keyWord < KeyWords;
    const bool dataDue = !at.waiting && at.dataWord < DataWords && at.keyWord >= Shape::KeyLead;
    pins.key_valid_i = keyDue && ((pins.key_valid_i && !tookKey) || !paused(0));
    pins.data_valid_i = dataDue && ((pins.data_valid_i && !tookData) || !paused(1));
    if constexpr (Stalls) pins.result_ready_i = !paused(2);

    const auto keyMasks = masks(Use::KeyMasks, at.keyBlock);
    if (Shape::KeyHeld) Shape::Key::write(pins.key_i, held.key, 0, keyMasks);
    else if (pins.key_valid_i) Shape::Key::write(pins.key_i, held.nextKey, at.keyWord, keyMasks);
    else Shape::Key::idle(pins.key_i);

    if (pins.data_valid_i) Shape::Data::write(pins.data_i, held.block, at.dataWord, masks(Use::DataMasks, at.offered));
    else Shape::Data::idle(pins.data_i);

    if constexpr (Shape::RandomBits > 0) refresh<Shape::RandomBits>(pins.random_i);
  }

  template <int Width, class Port>
  void refresh(Port& port) {
    constexpr uint64_t Limbs = limbsFor(Width);
    Bits<Limbs> fresh;
    for (unsigned i = 0; i < Limbs; i++) fresh.limb[i] = drawn(Use::FreshBits, at.cycle * Limbs + i);
    writePort<Width>(port, fresh, 0);
  }
};
