// Two SPECK words in shift registers, and the logic that takes them through a round one digit
// at a time, low digit first. After Beaulieu et al. 2014, section 6.2.
//
// A round is two halves. In each, a whole word passes from y to x and a new word enters y:
//
//   add half:  x, y  <=  y <<< beta,  ((x >>> alpha) + y) ^ key
//   xor half:  x, y  <=  refill,      x ^ y
//
// They make a SPECK round if the refill is the word that leaves y. The paper rotates y by alpha
// and takes five places back in the xor half; rotating by beta at once needs fewer muxes.
module speck_serial_round #(
  parameter int WordBits = 32,
  parameter int Bits     = 1
) (
  input  logic            clk_i,
  input  logic            run_i,      // while low, y takes word_i
  input  logic            add_i,      // the add half
  input  logic            last_i,     // the last digit of either half
  input  logic [4:0]      hold_i,     // which of the bits alpha - 1 ... beta of x stand still
  input  logic [Bits-1:0] word_i,
  input  logic [Bits-1:0] key_i,
  input  logic [Bits-1:0] refill_i,
  output logic [Bits-1:0] y_o,        // the digit that leaves y
  output logic [Bits-1:0] new_o       // the digit that this half computes
);

  localparam int Alpha = speck_pkg::alpha(WordBits);
  localparam int Beta = speck_pkg::beta(WordBits);
  localparam int Held = Alpha - Beta;

  logic [WordBits-1:0] x_q, y_q, x_d, y_d;
  logic [Bits-1:0]     x_low;
  assign x_low = x_q[Bits-1:0];
  assign y_o   = y_q[Bits-1:0];

  // In the add half x is a ring, cut at bit beta. The digits of y enter below the cut, and so
  // end up rotated left by beta.

  logic [WordBits-1:0] ring, ring_next, x_add;
  assign ring      = {x_q[Beta-1:0], x_q[WordBits-1:Beta]};
  assign ring_next = {y_o, ring[WordBits-1:Bits]};
  assign x_add     = {ring_next[WordBits-Beta-1:0], ring_next[WordBits-1-:Beta]};

  // The adder taps x at bit alpha. The five bits between the tap and the cut are wanted last, so
  // they stand still until then. As they start to shift, the tap moves down to them.

  logic [Bits-1:0] tap;

  for (genvar lane = 0; lane < Bits; lane++) begin : g_lane
    localparam int Lowest = (Held + lane) % Bits;  // where the bits of this lane end up
    if (Lowest < Held) begin : g_moves
      assign tap[lane] = hold_i[Lowest] ? ring[Held+lane] : ring[Lowest];
    end else begin : g_fixed
      assign tap[lane] = ring[Held+lane];
    end
  end

  // One adder and one XOR serve both halves: in the xor half the adder adds 0 and passes y on.

  logic [Bits-1:0] addend, sum, mask;
  logic            carry_q, carry;
  assign addend       = add_i ? tap : '0;
  assign {carry, sum} = {1'b0, addend} + {1'b0, y_o} + (Bits + 1)'(carry_q);
  assign mask         = add_i ? key_i : x_low;
  assign new_o        = sum ^ mask;

  logic [Bits-1:0] y_top;
  assign y_top = run_i ? new_o : word_i;
  assign y_d   = {y_top, y_q[WordBits-1:Bits]};

  always_comb begin
    x_d = add_i ? x_add : {refill_i, x_q[WordBits-1:Bits]};
    for (int i = 0; i < Held; i++) if (hold_i[i]) x_d[Beta+i] = x_q[Beta+i];
  end

  always_ff @(posedge clk_i) begin
    x_q     <= x_d;
    y_q     <= y_d;
    carry_q <= carry && !last_i;
  end

endmodule
