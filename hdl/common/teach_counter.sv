// Counts events since reset, to number blocks for the probes. Never synthesised.
module teach_counter (
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       event_i,
  output logic [7:0] count_o
);

  always_ff @(posedge clk_i) begin
    if (rst_i) count_o <= '0;
    else if (event_i) count_o <= count_o + 8'd1;
  end

endmodule
