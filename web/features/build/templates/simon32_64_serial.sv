// SIMON 32/64, one bit in each cycle. Everything goes in and out lowest bit first.
// The Ports tab has the protocol that tells RoundScope how to drive it.
module simon32_64_serial (
    input  logic       clk,
    input  logic [1:0] mode,
    input  logic       data_in,
    output logic       data_out,
    output logic       valid
);
  localparam logic [1:0] IDLE = 0, LOAD_BLOCK = 1, LOAD_KEY = 2, RUN = 3;
  // The start of the sequence z0, with its first bit on the left.
  localparam logic [31:0] Z = 32'b11111010001001010110000111001101;

  // Two shift registers. When a round starts, they hold {x, y} and {k3, k2, k1, k0}.
  logic [31:0] block;
  logic [63:0] keys;
  logic [5:0]  round;
  logic [3:0]  place;  // The bit of the word that is being made.

  // One bit of a round. Bit `place` of x has moved to block[16], and the bits below it follow
  // further down. A rotation needs the top bits of x at first, and they have not come so far.
  logic rot_a, rot_b, rot_c, x_next;
  assign rot_a  = place < 1 ? block[31] : block[15];
  assign rot_b  = place < 8 ? block[24] : block[8];
  assign rot_c  = place < 2 ? block[30] : block[14];
  assign x_next = block[0] ^ (rot_a & rot_b) ^ rot_c ^ keys[0];

  // One bit of the key schedule. Its rotations go to the right, so they wrap at the word's end.
  logic mixed, mixed_above, constant_bit, k_next;
  assign mixed        = (place < 13 ? keys[51] : keys[35]) ^ keys[16];
  assign mixed_above  = (place < 12 ? keys[52] : keys[36]) ^ (place < 15 ? keys[17] : keys[1]);
  assign constant_bit = place == 0 ? Z[31-round[4:0]] : place > 1;
  assign k_next       = keys[0] ^ mixed ^ mixed_above ^ constant_bit;

  always_ff @(posedge clk) begin
    case (mode)
      IDLE: ;
      LOAD_BLOCK: block <= {data_in, block[31:1]};
      LOAD_KEY: keys <= {data_in, keys[63:1]};
      RUN: begin
        block <= {x_next, block[31:1]};
        keys  <= {k_next, keys[63:1]};
      end
    endcase
    {round, place} <= mode == RUN ? {round, place} + 10'd1 : 10'd0;
  end

  // After 32 rounds, the ciphertext shifts out.
  assign valid    = mode == RUN && round[5];
  assign data_out = block[0];
endmodule
