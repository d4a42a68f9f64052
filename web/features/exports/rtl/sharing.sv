// Masking for a test bench. The shares of a value stand side by side, share 0 lowest.
// $urandom is good enough to test the function, and no source of masks for a chip.

// Cuts a value into random shares. They are drawn again in every cycle, unless `hold` is high.
module share_splitter #(
  parameter int Width  = 64,
  parameter int Shares = 2
) (
  input  logic                    clk,
  input  logic                    hold,
  input  logic [Width-1:0]        value,
  output logic [Shares*Width-1:0] shares
);

  logic [(Shares-1)*Width-1:0] masks;
  logic [Width-1:0]            all_masks;

  random_bits #(.Width((Shares - 1) * Width)) u_masks (.clk, .hold, .bits(masks));
  share_joiner #(.Width(Width), .Shares(Shares - 1)) u_joiner (.shares(masks), .value(all_masks));

  assign shares = {masks, value ^ all_masks};

endmodule

module share_joiner #(
  parameter int Width  = 64,
  parameter int Shares = 2
) (
  input  logic [Shares*Width-1:0] shares,
  output logic [Width-1:0]        value
);

  function automatic logic [Width-1:0] joined(input logic [Shares*Width-1:0] all);
    joined = '0;
    for (int s = 0; s < Shares; s++) joined ^= all[s*Width+:Width];
  endfunction

  assign value = joined(shares);

endmodule

module random_bits #(
  parameter int Width = 32
) (
  input  logic             clk,
  input  logic             hold,
  output logic [Width-1:0] bits
);

  initial bits = '0;

  always @(posedge clk) begin : draw
    logic [Width+31:0] drawn;
    for (int low = 0; low < Width; low += 32) drawn[low+:32] = $urandom;
    if (hold !== 1'b1) bits <= drawn[Width-1:0];
  end

endmodule
