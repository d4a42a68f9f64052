// Gathers a block from an AXI-Stream, highest word first. The last word is not stored: it waits on
// the port until the block is wanted, which saves its flip-flops and a cycle of latency.
module axis_receiver #(
  parameter int Width     = 16,
  parameter int BlockBits = 64
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 valid_i,
  output logic                 ready_o,
  input  logic [Width-1:0]     word_i,
  output logic                 empty_o,
  input  logic                 wanted_i,
  output logic                 taken_o,  // block_o is whole, and is taken at this edge
  output logic [BlockBits-1:0] block_o
);

  localparam int Words = BlockBits / Width;
  localparam int CountBits = $clog2(Words);

  logic [BlockBits-Width-1:0] buffer_q;
  logic [CountBits-1:0]       count_q;
  logic                       full;

  assign empty_o = count_q == '0;
  assign full    = count_q == CountBits'(Words - 1);
  assign ready_o = !full || wanted_i;
  assign taken_o = valid_i && full && wanted_i;
  assign block_o = {buffer_q, word_i};

  always_ff @(posedge clk_i) begin
    if (rst_i || taken_o) count_q <= '0;
    else if (valid_i && !full) count_q <= count_q + 1'b1;

    if (valid_i && !full) buffer_q <= block_o[BlockBits-Width-1:0];
  end

endmodule
