// A register made of 16-bit rows, with row 0 at the top end.
module rectangle_rows #(
  parameter int Rows = 4
) (
  input  logic               clk_i,
  input  logic               enable_i,
  input  logic [16*Rows-1:0] rows_i,
  output logic [16*Rows-1:0] rows_o
);

  for (genvar r = 0; r < Rows; r++) begin : g_row
    logic [15:0] row_q;
    always_ff @(posedge clk_i) if (enable_i) row_q <= rows_i[16*(Rows-1-r)+:16];
    assign rows_o[16*(Rows-1-r)+:16] = row_q;
  end

endmodule
