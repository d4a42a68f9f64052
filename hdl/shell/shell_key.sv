// Keeps the last key, and gives it word by word, as often as it is asked.
module shell_key #(
  parameter int KeyBits = 128,
  parameter int Width   = KeyBits,
  // Where each word sits in the key: a byte for each, the first word's leftmost.
  parameter logic [8*(KeyBits/Width)-1:0] Offsets = '0,
  // The words come from a copy, so that the next key can arrive while this one is in use.
  parameter bit Copy = 1'b0
) (
  input  logic               clk_i,
  input  logic               load_i,
  input  logic [KeyBits-1:0] key_i,
  input  logic               copy_i,
  input  logic               step_i,
  output logic [Width-1:0]   word_o
);

  localparam int Words = KeyBits / Width;

  // Only wiring: it puts the first word lowest, the second above it, and so on.
  function automatic logic [KeyBits-1:0] in_order(input logic [KeyBits-1:0] key);
    for (int w = 0; w < Words; w++) begin
      in_order[w*Width+:Width] = Width'(key >> Offsets[8*(Words-1-w)+:8]);
    end
  endfunction

  logic [KeyBits-1:0] next_q, words_q;

  // The words go round in a ring, so after the last step the key is as it was.
  always_ff @(posedge clk_i) begin
    if (load_i) next_q <= key_i;

    if (Copy ? copy_i : load_i) words_q <= in_order(Copy ? next_q : key_i);
    else if (Words > 1 && step_i) words_q <= KeyBits'({word_o, words_q} >> Width);
  end

  assign word_o = words_q[Width-1:0];

endmodule
