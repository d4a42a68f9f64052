// The extension for PRESENT: a buffer of ten bytes that is read through fixed wiring.
// After Diehl et al. 2017. That it shifts, which spares wide multiplexers, is our choice.
module softcore_present (
  input  logic       clk_i,
  input  logic       last_i,      // the instruction's last cycle
  input  logic       write_i,     // shifts byte_i in at the low end
  input  logic       plain_i,     // reads the top byte, and turns the buffer by one byte
  input  logic       rotated_i,   // the same, but reads the buffer rotated left by 61 bits
  input  logic       permuted_i,  // reads byte number byte_i of the permutation of the low 64 bits
  input  logic [7:0] byte_i,
  output logic [7:0] byte_o
);

  logic [79:0] buffer_q;

  always_ff @(posedge clk_i) begin
    if (last_i && (write_i || plain_i || rotated_i))
      buffer_q <= {buffer_q[71:0], write_i ? byte_i : buffer_q[79:72]};
  end

  // Bit j moves to 16 j mod 63. So byte n takes bit n / 2 of each nibble in one half.
  logic [31:0] half;
  logic [7:0]  permuted;

  assign half = byte_i[0] ? buffer_q[63:32] : buffer_q[31:0];

  for (genvar n = 0; n < 8; n++) begin : g_nibble
    assign permuted[n] = half[{3'(n), byte_i[2:1]}];
  end

  assign byte_o = {8{plain_i}} & buffer_q[79:72]
      | {8{rotated_i}} & buffer_q[18:11]
      | {8{permuted_i}} & permuted;

endmodule
