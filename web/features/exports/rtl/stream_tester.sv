// Drives a core through its three streams, and checks every result. Give it blocks with add()
// at time 0. It ends the simulation itself, with an exit status of 0 only if all were right.
module stream_tester #(
  parameter int KeyBits     = 128,
  parameter int BlockBits   = 64,
  parameter int KeyWidth    = KeyBits,
  parameter int DataWidth   = BlockBits,
  parameter int ResultWidth = BlockBits,

  localparam int KeyWords    = KeyBits / KeyWidth,
  localparam int DataWords   = BlockBits / DataWidth,
  localparam int ResultWords = BlockBits / ResultWidth,

  // Where each word of a stream sits in its value: a byte for each, the first word's leftmost.
  parameter logic [8*KeyWords-1:0]    KeyOffsets    = '0,
  parameter logic [8*DataWords-1:0]   DataOffsets   = '0,
  parameter logic [8*ResultWords-1:0] ResultOffsets = '0,

  // With none of these three, the core keeps its key until it gets another.
  parameter bit KeyResent = 1'b0,  // the key comes with every block
  parameter bit KeyHeld   = 1'b0,  // the key stays on its port while it is in use
  parameter bit KeyFixed  = 1'b0,  // the key is in a ROM

  parameter int KeyLead          = 0,     // words of the key before the first word of data
  parameter bit DirectionWithKey = 1'b0,  // a change of direction needs the key again
  parameter bit Stalls           = 1'b0,  // hold results up now and then
  parameter int Patience         = 1000,  // cycles to wait for each result
  parameter int MostBlocks       = 1024
) (
  output logic                   clk,
  output logic                   rst,
  output logic                   decrypt,
  output logic                   key_valid,
  input  logic                   key_ready,
  output logic [KeyWidth-1:0]    key,
  output logic                   data_valid,
  input  logic                   data_ready,
  output logic [DataWidth-1:0]   data,
  input  logic                   result_valid,
  output logic                   result_ready,
  input  logic [ResultWidth-1:0] result
);

  // The blocks

  logic [KeyBits-1:0]   keys[MostBlocks];
  logic [BlockBits-1:0] blocks[MostBlocks], expected[MostBlocks];
  logic                 decrypts[MostBlocks], needs_key[MostBlocks];
  int                   count;

  task automatic add(input logic its_decrypt, input logic [KeyBits-1:0] its_key,
                     input logic [BlockBits-1:0] its_block, its_result);
    if (count == MostBlocks) $fatal(1, "FAIL: more than %0d blocks; raise MostBlocks", MostBlocks);
    keys[count]      = its_key;
    blocks[count]    = its_block;
    expected[count]  = its_result;
    decrypts[count]  = its_decrypt;
    needs_key[count] = !KeyFixed && (KeyResent || count == 0 || its_key != keys[count-1] ||
                                     (DirectionWithKey && its_decrypt != decrypts[count-1]));
    count++;
  endtask

  // The clock, and one cycle of reset

  initial begin
    clk = 1'b0;
    forever #5 clk = !clk;
  end

  initial {rst, decrypt, key_valid, data_valid, result_ready} = 5'b10000;

  // At each rising edge: take what moved in the cycle that ends, then set the inputs of the next.

  int cycle, waited, wrong;
  int offered, key_word, data_word, received, result_word;
  logic [BlockBits-1:0] collected;

  always @(posedge clk) begin
    if (!rst) begin
      if (key_valid && key_ready) key_word++;
      if (data_valid && data_ready) data_word++;
      if (result_valid && result_ready) collect();
      cycle++;
      waited++;
    end
    if (received == count || waited > Patience) conclude();

    if (data_word == DataWords && (key_word == KeyWords || !needs_key[offered])) begin
      offered++;
      key_word  = 0;
      data_word = 0;
    end
    offer();
    rst          <= 1'b0;
    result_ready <= !Stalls || cycle % 7 < 5;
  end

  // A word stays on offer until it is taken. Idle lines carry zeros, apart from a held key.
  task automatic offer;
    logic goes, key_due, data_due;
    // A held key must not change under the blocks in flight.
    goes     = offered < count && !(KeyHeld && needs_key[offered] && received < offered);
    key_due  = goes && needs_key[offered] && key_word < KeyWords;
    data_due = goes && data_word < DataWords && (!needs_key[offered] || key_word >= KeyLead);

    key_valid  <= key_due;
    data_valid <= data_due;
    if (offered < count) decrypt <= decrypts[offered];
    if (key_due) key <= KeyWidth'(keys[offered] >> KeyOffsets[8*(KeyWords-1-key_word)+:8]);
    else if (!KeyHeld) key <= '0;
    if (data_due) data <= DataWidth'(blocks[offered] >> DataOffsets[8*(DataWords-1-data_word)+:8]);
    else data <= '0;
  endtask

  task automatic collect;
    if (result_word == 0) collected = '0;
    collected |= BlockBits'(result) << ResultOffsets[8*(ResultWords-1-result_word)+:8];
    result_word++;
    if (result_word == ResultWords) begin
      if (collected !== expected[received]) begin
        $display("Block %0d gave %h, not %h", received + 1, collected, expected[received]);
        wrong++;
      end
      received++;
      result_word = 0;
      waited      = 0;
    end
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
