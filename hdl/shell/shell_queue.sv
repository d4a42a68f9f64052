// A first-in, first-out queue of blocks. A block comes in as words, the lowest first, and leaves
// whole. Do not write while it is full.
module shell_queue #(
  parameter int BlockBits = 64,
  parameter int Width     = BlockBits,
  parameter int Slots     = 2
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 write_i,
  input  logic                 last_i,   // this word is written, and completes its block
  input  logic [Width-1:0]     word_i,
  output logic                 full_o,
  output logic                 filled_o,  // there is a block to read
  input  logic                 read_i,
  output logic [BlockBits-1:0] block_o
);

  localparam int SlotBits = Slots > 1 ? $clog2(Slots) : 1;

  logic [BlockBits-1:0] slot_q[Slots];
  logic [SlotBits-1:0]  head, tail;
  logic                 head_wraps, tail_wraps;
  logic                 lapped_q;  // the tail has wrapped once more than the head

  shell_counter #(.Steps(Slots)) u_head (
    .clk_i,
    .rst_i,
    .step_i (read_i),
    .count_o(head),
    .wraps_o(head_wraps)
  );

  shell_counter #(.Steps(Slots)) u_tail (
    .clk_i,
    .rst_i,
    .step_i (last_i),
    .count_o(tail),
    .wraps_o(tail_wraps)
  );

  always_ff @(posedge clk_i) begin
    lapped_q <= !rst_i && (lapped_q ^ head_wraps ^ tail_wraps);
    if (write_i) slot_q[tail] <= BlockBits'({word_i, slot_q[tail]} >> Width);
  end

  assign full_o   = head == tail && lapped_q;
  assign filled_o = head != tail || lapped_q;
  assign block_o  = slot_q[head];

endmodule
