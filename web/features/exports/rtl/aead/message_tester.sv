// Drives a core that takes labelled blocks, and checks every result. Give it blocks with the tasks
// below at time 0. It ends the simulation itself, with an exit status of 0 only if all were right.
//
// Between blocks it pauses at random with junk on the lines, and once it resets the core in the
// middle of its work. +seed=2 gives other pauses, and +steady gives none.
module message_tester #(
  parameter int Width      = 64,    // of each of the three streams
  parameter int Patience   = 1000,  // cycles in which a word must move
  parameter int MostBlocks = 1024
) (
  output logic             clk,
  output logic             rst,
  output logic             key_valid,
  input  logic             key_ready,
  output logic [Width-1:0] key,
  output logic             data_valid,
  input  logic             data_ready,
  output logic [Width-1:0] data,
  output logic [7:0]       data_label,
  output logic             decrypt,
  input  logic             result_valid,
  input  logic [Width-1:0] result
);

  localparam int Words = 128 / Width;

  // The keys and blocks in the order in which they are sent, and the results that are due

  logic [127:0] values[MostBlocks], expected[MostBlocks];
  logic [7:0]   labels[MostBlocks];
  logic         is_key[MostBlocks], decrypts[MostBlocks], checked[MostBlocks];
  int           block_of[MostBlocks];
  int           count, blocks, results;

  task automatic append(input logic its_is_key, its_decrypt, input logic [7:0] label,
                        input logic [127:0] value);
    if (count == MostBlocks) $fatal(1, "FAIL: more than %0d blocks; raise MostBlocks", MostBlocks);
    is_key[count]   = its_is_key;
    decrypts[count] = its_decrypt;
    labels[count]   = label;
    values[count]   = value;
    count++;
    if (!its_is_key) blocks++;
  endtask

  task automatic add_key(input logic [127:0] its_key);
    append(1'b1, 1'b0, 8'd0, its_key);
  endtask

  // A block that gives no result
  task automatic add_silent(input logic its_decrypt, input logic [7:0] label,
                            input logic [127:0] block);
    append(1'b0, its_decrypt, label, block);
  endtask

  task automatic add(input logic its_decrypt, input logic [7:0] label,
                     input logic [127:0] block, its_result);
    append(1'b0, its_decrypt, label, block);
    expected[results] = its_result;
    block_of[results] = blocks;
    checked[results]  = 1'b1;
    results++;
  endtask

  // A block whose result is thrown away, as the text of a forged message must be
  task automatic add_unchecked(input logic its_decrypt, input logic [7:0] label,
                               input logic [127:0] block);
    add(its_decrypt, label, block, '0);
    checked[results-1] = 1'b0;
  endtask

  // The clock, and random numbers that are the same in every simulator

  initial begin
    clk = 1'b0;
    forever #5 clk = !clk;
  end

  logic        steady;
  logic [63:0] noise;
  int          reset_after;  // so many words

  task automatic draw;
    noise ^= noise << 13;
    noise ^= noise >> 7;
    noise ^= noise << 17;
  endtask

  initial begin
    int seed;
    if (!$value$plusargs("seed=%d", seed)) seed = 1;
    steady = $test$plusargs("steady") != 0;
    noise  = {32'h9e3779b9, seed};
    repeat (8) draw();
    reset_after = steady ? -1 : Words + 1 + int'(noise[15:0]) % (3 * Words);
    {rst, key_valid, data_valid} = 3'b100;
  end

  // At each rising edge: take what moved in the cycle that ends, then set the inputs of the next.

  int cycle, waited, wrong, moved, pause;
  int sent, word, received, result_word;
  logic [127:0] collected;

  always @(posedge clk) begin
    draw();
    if (!rst) begin
      cycle++;
      waited++;
      if (^{key_ready, data_ready, result_valid} === 1'bx) fail("a handshake is unknown");
      if (key_valid && key_ready || data_valid && data_ready) take();
      if (result_valid) collect();
    end
    if (waited > Patience || sent == count && received == results) conclude();

    // The reset comes a few cycles after a word, so that it may fall among the rounds.
    if (reset_after >= 0 && moved >= reset_after && noise[33:32] == 2'd0) begin
      reset_after = -1;
      {sent, word, received, result_word, wrong} = '0;
      rst <= 1'b1;
      offer(1'b0);
    end else begin
      rst <= 1'b0;
      offer(pause == 0 && sent < count);
      if (pause > 0) pause--;
    end
  end

  task automatic take;
    moved++;
    word++;
    waited = 0;
    if (word == Words) begin
      sent++;
      word = 0;
      // Most blocks follow at once, and some after the core has had to wait.
      if (!steady && noise[41:40] == 2'd0) pause = int'(noise[51:48]);
    end
  endtask

  // A word stays on offer until it is taken. The first byte of a value goes first.
  task automatic offer(input logic goes);
    logic key_due, data_due;
    logic [Width-1:0] due, junk;
    key_due  = goes && is_key[sent];
    data_due = goes && !is_key[sent];
    due      = Width'(values[sent] >> Width * (Words - 1 - word));
    junk     = steady ? '0 : Width'(noise);

    key_valid  <= key_due;
    data_valid <= data_due;
    key        <= key_due ? due : junk;
    data       <= data_due ? due : ~junk;
    data_label <= data_due ? labels[sent] : junk[7:0];
    decrypt    <= data_due ? decrypts[sent] : junk[0];
  endtask

  task automatic collect;
    if (received == results) fail("there are more results than blocks that give one");
    collected = collected << Width | 128'(result);
    result_word++;
    waited = 0;
    if (result_word == Words) begin
      if (checked[received] && collected !== expected[received]) begin
        $display("Block %0d gave %h, not %h", block_of[received], collected, expected[received]);
        wrong++;
      end
      received++;
      result_word = 0;
    end
  endtask

  task automatic fail(input string reason);
    $display("FAIL: %s, in cycle %0d", reason, cycle);
    $fatal(1);
  endtask

  task automatic conclude;
    if (waited > Patience) fail($sformatf("nothing has moved for %0d cycles", Patience));
    else if (wrong != 0 || results == 0) begin
      $display("FAIL: %0d of %0d results are wrong", wrong, results);
      $fatal(1);
    end else begin
      $display("PASS: %0d blocks in %0d cycles", blocks, cycle);
      $finish(0);
    end
  endtask

endmodule
