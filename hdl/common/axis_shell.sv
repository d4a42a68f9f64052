// AXI-Stream ports for an iterative cipher, with transfers that overlap its rounds: while one block
// is in the rounds, the next comes in and the one before goes out. The highest word goes first.
//
// The last cycle of a block hands its result over and loads the next block, so a block costs its
// rounds and nothing more. The key stays in a buffer. A new one is sent whole, between two blocks.
module axis_shell #(
  parameter int Width     = 16,
  parameter int BlockBits = 64,
  parameter int KeyBits   = 80
) (
`ifndef SYNTHESIS
  output logic                 teach_busy_o,   // the cipher's work of this cycle counts
  output logic [7:0]           teach_block_o,
`endif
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

  require #(BlockBits % Width == 0 && BlockBits > 2 * Width && KeyBits % Width == 0) u_legal ();

  typedef enum logic [1:0] {Idle, Run, Last} control_e;

  control_e control_q;
  logic     between_blocks, start, finish;

  // The last cycle waits until the result before it has left.
  assign advance_o = !(control_q == Last && result_valid_o);
  assign running_o = control_q == Run;
  assign finish    = control_q == Last && !result_valid_o;

  always_ff @(posedge clk_i) begin
    if (rst_i) control_q <= Idle;
    else if (start) control_q <= Run;
    else if (finish) control_q <= Idle;
    else if (running_o && ending_i) control_q <= Last;
  end

  // A block that has begun to come in needs the present key until it starts.
  logic [KeyBits-1:0] key_q;

  assign key_ready_o = between_blocks;
  assign new_key_o   = key_q;

  always_ff @(posedge clk_i) begin
    if (key_valid_i && key_ready_o) key_q <= {key_q[KeyBits-Width-1:0], key_i};
  end

  axis_receiver #(Width, BlockBits) u_in (
    .clk_i,
    .rst_i,
    .valid_i (data_valid_i),
    .ready_o (data_ready_o),
    .word_i  (data_i),
    .empty_o (between_blocks),
    .wanted_i(advance_o && !running_o),
    .taken_o (start),
    .block_o (new_block_o)
  );

  axis_sender #(Width, BlockBits) u_out (
    .clk_i,
    .rst_i,
    .load_i (finish),
    .block_i(finished_i),
    .valid_o(result_valid_o),
    .ready_i(result_ready_i),
    .word_o (result_o)
  );

`ifndef SYNTHESIS
  assign teach_busy_o = running_o || finish;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(finish), .count_o(teach_block_o));
`endif

endmodule
