// Drives cipher_top as awkwardly as its ports allow, and checks every result. Give it blocks with
// add() at time 0. It ends the simulation itself, with an exit status of 0 only if all were right.
//
// It pauses, stalls, withdraws offers, puts junk or X on idle lines, sends keys at any time, and
// resets. A block that is accepted under another key than its own must give another result, and
// is then sent again.
//
// +seed=N chooses other handshakes. +steady runs at full rate, and prints when each block moves.
module top_tester #(
  parameter int KeyBits    = 128,
  parameter int BlockBits  = 64,
  parameter bit KeyFixed   = 1'b0,  // the key is in a ROM
  parameter int Span       = 50,    // about the cycles of a key and a block: the longest pause
  parameter int Resets     = 4,
  parameter int Patience   = 1000,  // cycles to wait for each result, not counting pauses
  parameter int MostBlocks = 1024
) (
  output logic                 clk,
  output logic                 rst,
  output logic                 key_valid,
  input  logic                 key_ready,
  output logic [KeyBits-1:0]   key,
  output logic                 data_valid,
  input  logic                 data_ready,
  output logic [BlockBits-1:0] data,
  output logic                 decrypt,
  input  logic                 result_valid,
  output logic                 result_ready,
  input  logic [BlockBits-1:0] result
);

  // The blocks

  logic [KeyBits-1:0]   keys[MostBlocks];
  logic [BlockBits-1:0] blocks[MostBlocks], expected[MostBlocks];
  logic                 decrypts[MostBlocks];
  int                   count, flood_from;

  task automatic add(input logic its_decrypt, input logic [KeyBits-1:0] its_key,
                     input logic [BlockBits-1:0] its_block, its_result);
    if (count == MostBlocks) $fatal(1, "FAIL: more than %0d blocks; raise MostBlocks", MostBlocks);
    keys[count]     = its_key;
    blocks[count]   = its_block;
    expected[count] = its_result;
    decrypts[count] = its_decrypt;
    count++;
  endtask

  // The blocks added after this go in without pauses, and no result is taken until no more fit.
  task automatic flood;
    flood_from = count;
  endtask

  // Chance, from a generator of our own, so that a seed means the same in every simulator

  logic [31:0] noise;
  logic        steady, calm;  // no chance in this run; none for this block

  function automatic int below(input int limit);
    noise = noise * 32'd1664525 + 32'd1013904223;
    below = int'(noise >> 12) % limit;
  endfunction

  // Half are none, most others are short, and a few last for up to a whole block.
  function automatic int some_pause();
    int kind, length;
    kind       = below(8);
    length     = below(kind == 0 ? Span : 5);
    some_pause = calm || kind > 3 ? 0 : length;
  endfunction

  // The clock, and one cycle of reset

  initial begin
    if (!$value$plusargs("seed=%d", noise)) noise = 1;
    steady = $test$plusargs("steady") != 0;
    {clk, rst, key_valid, data_valid, result_ready} = 5'b01000;
    forever #5 clk = !clk;
  end

  // At each rising edge: take what moved in the cycle that ends, then set the inputs of the next.

  int   cycle, waited, wrong, resets, until_reset, until_end;
  int   offered, received;                     // blocks under their own key
  int   accepted, delivered;                   // all blocks
  logic own_key[MostBlocks];                   // of the blocks under way
  int   key_pause, data_pause, result_pause;
  logic eager, decoy, rival;                   // how the next block is sent
  logic keyed, key_unused, result_waits;
  logic [KeyBits-1:0] last_key;

  always @(posedge clk) begin
    if (rst) restart();
    else begin
      observe();
      cycle++;
    end
    if (received == count) until_end++;
    // A few more cycles show a result too many.
    if (until_end > 8 || waited > Patience) conclude();
    offer();
  end

  // A reset drops the key and the blocks under way.
  task automatic restart;
    offered      = received;
    delivered    = accepted;
    keyed        = KeyFixed;
    last_key     = keys[0];
    key_unused   = 1'b0;
    result_waits = 1'b0;
    waited       = 0;
    until_reset  = 1 + below(Resets * Span + 1);
    plan();
    // The block comes first, and has to wait.
    if (!calm) begin
      eager      = 1'b1;
      decoy      = 1'b0;
      data_pause = 0;
      key_pause  = 3;
    end
  endtask

  task automatic plan;
    calm       = steady || (flood_from != 0 && offered >= flood_from);
    eager      = below(8) == 0 && !calm;  // it does not wait for its key
    decoy      = below(4) == 0 && !calm;  // another key goes before its own
    rival      = below(6) == 0 && !calm;  // another key is on offer beside it
    data_pause = some_pause();
  endtask

  task automatic observe;
    if (^{key_ready, data_ready, result_valid} === 1'bx) fail("a ready or valid output is unknown");
    if (result_waits && !result_valid) fail("a result was withdrawn");
    if (result_valid && delivered == accepted) fail("a result came without a block");
    if (!result_valid && result !== '0) fail("result_o is not zero between results");
    result_waits = result_valid && !result_ready;

    if (key_pause == 0 && data_pause == 0 && !result_waits) waited++;
    if (key_pause != 0) key_pause--;
    if (data_pause != 0) data_pause--;
    if (result_pause != 0 && result_valid) result_pause--;

    if (result_valid && result_ready) take_result();
    // The block first: a key of the same cycle is not for it.
    if (data_valid && data_ready) take_block();
    if (key_valid && key_ready) take_key();
  endtask

  task automatic take_key;
    if (decoy) decoy = 1'b0;
    else if (key != keys[offered]) rival = 1'b0;
    keyed      = 1'b1;
    key_unused = 1'b1;
    last_key   = key;
    key_pause  = some_pause();
  endtask

  task automatic take_block;
    if (!keyed) fail("a block was accepted before any key");
    if (steady) $display("Block %0d went in in cycle %0d", offered + 1, cycle);
    own_key[accepted%MostBlocks] = last_key == keys[offered];
    if (last_key == keys[offered]) offered++;
    accepted++;
    key_unused = 1'b0;
    plan();
    if (calm && !steady && received <= flood_from) result_pause = 2 * Span;
  endtask

  task automatic take_result;
    if (steady) $display("Block %0d came out in cycle %0d", received + 1, cycle);
    if (own_key[delivered%MostBlocks]) begin
      if (result !== expected[received]) begin
        $display("Block %0d gave %h, not %h", received + 1, result, expected[received]);
        wrong++;
      end
      received++;
    end else if (result === expected[received]) fail("a block did not use the last key before it");
    delivered++;
    waited       = 0;
    result_pause = some_pause();
  endtask

  task automatic offer;
    logic [255:0]       junk;
    logic [KeyBits-1:0] next_key;
    logic               resetting, withdraws, has_key, key_due, data_due;

    withdraws = below(16) == 0 && !calm;
    junk      = noise[31:30] == 0 ? 'x : {8{noise}};
    has_key   = keyed && last_key == keys[offered];
    data_due  = offered < count && data_pause == 0 && (eager || (has_key && !decoy));

    next_key = keys[offered];
    key_due  = !has_key;
    if (decoy || (rival && has_key && data_due)) begin
      if (!KeyFixed) next_key = ~next_key;
      key_due = 1'b1;
    end else if (has_key && data_due && key_unused && calm && offered + 1 < count) begin
      // At full rate, the key of the next block goes in beside this block.
      next_key = keys[offered+1];
      key_due  = next_key != last_key;
    end
    key_due  = key_due && offered < count && key_pause == 0 && !withdraws;
    data_due = data_due && !withdraws;

    until_reset--;
    resetting = until_reset == 0 && resets < Resets && !calm;
    if (resetting) resets++;

    rst          <= resetting;
    key_valid    <= key_due;
    key          <= key_due ? next_key : junk[KeyBits-1:0];
    data_valid   <= data_due;
    data         <= data_due ? blocks[offered] : junk[BlockBits-1:0];
    decrypt      <= data_due ? decrypts[offered] : junk[20];
    result_ready <= result_pause == 0;
  endtask

  task automatic fail(input logic [8*48-1:0] reason);
    $display("FAIL: in cycle %0d, %0s", cycle, reason);
    $fatal(1);
  endtask

  task automatic conclude;
    if (received < count) begin
      $display("FAIL: block %0d gave no result in %0d cycles", received + 1, Patience);
      $fatal(1);
    end else if (wrong != 0 || count == 0) begin
      $display("FAIL: %0d of %0d blocks are wrong", wrong, count);
      $fatal(1);
    end else begin
      $display("PASS: %0d blocks in %0d cycles", count, cycle);
      $finish(0);
    end
  endtask

endmodule
