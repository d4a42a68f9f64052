// The key schedule of AES-128, a byte at a time. Sixteen bytes move left. As a byte of one round
// key leaves, the same byte of the next comes in on the right.
module aes_key_ring (
  input  logic       clk_i,
  input  logic       moves_i,
  input  logic       loads_i,
  input  logic [7:0] key_i,
  input  logic       first_column_i,  // the bytes of that column need the S-box
  input  logic [1:0] row_i,
  input  logic [7:0] rcon_i,
  output logic [7:0] to_sbox_o,
  input  logic [7:0] from_sbox_i,
  output logic [7:0] key_byte_o       // the byte that came in four moves ago
);

  logic [127:0] ring_q;  // place 0 is on the left
  logic [7:0]   oldest, constant, with_constant, term, fresh, entering;

  assign oldest     = ring_q[127-:8];
  assign key_byte_o = ring_q[127-8*12-:8];

  // RotWord: bytes 13, 14 and 15 pass place 13 in turn. By then byte 12 has reached place 9.
  assign to_sbox_o = row_i == 2'd3 ? ring_q[127-8*9-:8] : ring_q[127-8*13-:8];

  assign constant      = row_i == 2'd0 ? rcon_i : 8'h00;
  assign with_constant = from_sbox_i ^ constant;
  assign term          = first_column_i ? with_constant : key_byte_o;
  assign fresh         = oldest ^ term;
  assign entering      = loads_i ? key_i : fresh;

  always_ff @(posedge clk_i) begin
    if (moves_i) ring_q <= {ring_q[119:0], entering};
  end

endmodule
