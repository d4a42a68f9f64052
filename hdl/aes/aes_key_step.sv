// One step of the key schedule of AES-128, as plain logic: the next round key, or the one before.
// A core that ties backward_i low pays nothing for it.
module aes_key_step (
  input  logic         backward_i,
  input  logic [127:0] key_i,
  input  logic [7:0]   rcon_i,
  output logic [127:0] key_o
);

  logic [31:0] w0, w1, w2, w3, last_word, rotated, substituted, term, n0, n1, n2, n3;

  assign {w0, w1, w2, w3} = key_i;

  // In either direction, the S-boxes take the last word of the earlier key.
  assign last_word = backward_i ? w3 ^ w2 : w3;
  assign rotated   = {last_word[23:0], last_word[31:24]};

  for (genvar b = 0; b < 4; b++) begin : g_byte
    assign substituted[8*b+:8] = aes_round_pkg::sub_byte(rotated[8*b+:8], 1'b0);
  end

  assign term = substituted ^ {rcon_i, 24'd0};

  // Each other word differs by its left neighbour in the later key.
  assign n0    = w0 ^ term;
  assign n1    = w1 ^ (backward_i ? w0 : n0);
  assign n2    = w2 ^ (backward_i ? w1 : n1);
  assign n3    = w3 ^ (backward_i ? w2 : n2);
  assign key_o = {n0, n1, n2, n3};

endmodule
