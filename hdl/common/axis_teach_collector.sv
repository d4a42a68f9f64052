// Puts the pieces that pass a point of a narrow datapath back together, so that the viewer can show
// a whole state there. Never synthesised.
module axis_teach_collector #(
  parameter int Pieces = 16,
  parameter int Bits   = 8
) (
  input  logic                      clk_i,
  input  logic                      passing_i,
  input  logic [$clog2(Pieces)-1:0] place_i,    // counted from the left
  input  logic [Bits-1:0]           piece_i,
  output logic [Pieces*Bits-1:0]    whole_o     // includes the piece of this cycle
);

  logic [Pieces*Bits-1:0] teach_earlier;

  always_comb begin
    whole_o = teach_earlier;
    if (passing_i) whole_o[(Pieces-1-32'(place_i))*Bits+:Bits] = piece_i;
  end

  always_ff @(posedge clk_i) teach_earlier <= whole_o;

endmodule
