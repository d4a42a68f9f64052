// AXI-Stream ports for an iterative cipher, with transfers that overlap its rounds: while one block
// is in the rounds, the next comes in and the one before goes out. The highest word goes first.
//
// The last cycle of a block hands its result over and loads the next block, so a block costs its
// rounds and nothing more. The key stays in a buffer. A block uses the last key that began no later
// than the block itself, and waits until that key is whole.
module axis_shell #(
  parameter int Width     = 16,
  parameter int BlockBits = 64,
  parameter int KeyBits   = 80
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 key_valid_i,
  output logic                 key_ready_o,
  input  logic [Width-1:0]     key_i,
  input  logic                 data_valid_i,
  output logic                 data_ready_o,
  input  logic [Width-1:0]     data_i,
  output logic                 result_valid_o,
  input  logic                 result_ready_i,
  output logic [Width-1:0]     result_o,

  // To and from the cipher
  output logic [KeyBits-1:0]   new_key_o,
  output logic [BlockBits-1:0] new_block_o,
  output logic                 running_o,      // low: its registers take the new key and block
  output logic                 advance_o,      // low: its registers hold
  input  logic                 ending_i,       // the next cycle is the block's last
  input  logic [BlockBits-1:0] finished_i      // the result, in that last cycle
);

  require #(
    .Holds  (BlockBits % Width == 0 && BlockBits > 2 * Width && KeyBits % Width == 0),
    .Message("Width must divide the key and the block, and a block needs three words or more")
  ) u_legal ();

  typedef enum logic [1:0] {Idle, Run, Last} control_e;

  control_e control_q;
  logic     between_blocks, start, finish, sending;

  // The last cycle waits until the result before it has left.
  assign advance_o = !(control_q == Last && sending);
  assign running_o = control_q == Run;
  assign finish    = control_q == Last && !sending;

  always_ff @(posedge clk_i) begin
    if (rst_i) control_q <= Idle;
    else if (start) control_q <= Run;
    else if (finish) control_q <= Idle;
    else if (running_o && ending_i) control_q <= Last;
  end

  // The key

  localparam int KeyWords = KeyBits / Width;
  localparam int CountBits = $clog2(KeyWords + 1);

  logic [KeyBits-1:0]   key_q;
  logic [CountBits-1:0] key_words_q;  // how many words of the newest key are in
  logic                 key_whole, key_moves;

  // A block that has begun to come in needs the present key until it starts.
  assign key_whole   = key_words_q == CountBits'(KeyWords);
  assign key_ready_o = between_blocks || !key_whole;
  assign key_moves   = key_valid_i && key_ready_o;
  assign new_key_o   = key_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) key_words_q <= '0;
    else if (key_moves) key_words_q <= key_whole ? CountBits'(1) : key_words_q + 1'b1;

    if (key_moves) key_q <= {key_q[KeyBits-Width-1:0], key_i};
  end

  // The blocks

  axis_receiver #(.Width(Width), .BlockBits(BlockBits)) u_in (
    .clk_i,
    .rst_i,
    .valid_i (data_valid_i),
    .ready_o (data_ready_o),
    .word_i  (data_i),
    .empty_o (between_blocks),
    .wanted_i(advance_o && !running_o && key_whole),
    .taken_o (start),
    .block_o (new_block_o)
  );

  axis_sender #(.Width(Width), .BlockBits(BlockBits)) u_out (
    .clk_i,
    .rst_i,
    .load_i (finish),
    .block_i(finished_i),
    .valid_o(sending),
    .ready_i(result_ready_i),
    .word_o (result_o)
  );

  // AXI-Stream offers nothing during a reset.
  assign result_valid_o = sending && !rst_i;

`ifdef TEACH
  logic       teach_busy;  // the cipher's work of this cycle counts
  logic [7:0] teach_block;

  assign teach_busy = running_o || finish;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(finish), .count_o(teach_block));
`endif

endmodule
