// Sends a block on an AXI-Stream, highest word first. Valid is a flip-flop, so it cannot wait for
// ready. The block stands still and a mux picks the word: a shift register would need a mux a bit.
module axis_sender #(
  parameter int Width     = 16,
  parameter int BlockBits = 64
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 load_i,  // only while valid_o is low
  input  logic [BlockBits-1:0] block_i,
  output logic                 valid_o,
  input  logic                 ready_i,
  output logic [Width-1:0]     word_o
);

  localparam int Words = BlockBits / Width;
  localparam int CountBits = $clog2(Words);

  logic [BlockBits-1:0] buffer_q;
  logic [CountBits-1:0] word_q;  // counts down to word 0, the lowest
  logic                 valid_q;

  assign valid_o = valid_q;
  assign word_o  = buffer_q[word_q*Width+:Width];

  always_ff @(posedge clk_i) begin
    if (rst_i) valid_q <= 1'b0;
    else valid_q <= valid_q ? !(ready_i && word_q == '0) : load_i;

    if (!valid_q) word_q <= CountBits'(Words - 1);
    else if (ready_i && word_q != '0) word_q <= word_q - 1'b1;

    if (load_i) buffer_q <= block_i;
  end

endmodule
