// Where a piece of a block meets the same piece of the rate, S0 and S1. It pads a short block.
// All values have their first byte at the low end.
module ascon_absorb #(
  parameter int Bytes = 8
) (
  input  logic [3:0]         first_i,    // the place of the piece's first byte in its block
  input  logic [4:0]         bytes_i,    // how many bytes the block has
  input  logic               replace_i,  // the block is ciphertext, which takes the rate's place
  input  logic [8*Bytes-1:0] rate_i,
  input  logic [8*Bytes-1:0] data_i,
  output logic [8*Bytes-1:0] rate_o,
  output logic [8*Bytes-1:0] text_o      // the other text, with zeros in the unused bytes
);

  logic [8*Bytes-1:0] used, padding, kept;

  for (genvar b = 0; b < Bytes; b++) begin : g_byte
    logic [4:0] place;
    assign place = {1'b0, first_i | 4'(b)};

    assign used[8*b+:8]    = {8{place < bytes_i}};
    assign padding[8*b+:8] = {7'b0, place == bytes_i};
  end

  assign kept   = replace_i ? rate_i & ~used : rate_i;
  assign rate_o = kept ^ (data_i & used) ^ padding;
  assign text_o = (rate_i ^ data_i) & used;

endmodule
