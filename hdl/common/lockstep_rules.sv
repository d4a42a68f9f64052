// The rules of a core whose registers cannot wait for a word: once a load has begun, each word has
// its own cycle. Never synthesised: it stops a simulation that breaks one.
`ifndef SYNTHESIS
module lockstep_rules #(
  parameter int KeyWords   = 4,
  parameter int DataWords  = 2,
  parameter int KeyFirst   = 0,    // the cycles of the two first words, of which one is 0
  parameter int DataFirst  = 2,
  parameter bit QuietReset = 1'b0  // the core takes data_valid_i for a load, even in a reset
) (
  input logic clk_i,
  input logic rst_i,
  input logic key_valid_i,
  input logic key_ready_o,
  input logic data_valid_i,
  input logic data_ready_o
);

  int   cycle;  // of the load
  logic key_moves, data_moves, key_due, data_due, key_pauses, data_pauses, last;

  assign key_moves  = key_valid_i && key_ready_o;
  assign data_moves = data_valid_i && data_ready_o;
  assign key_due    = cycle >= KeyFirst && cycle < KeyFirst + KeyWords;
  assign data_due   = cycle >= DataFirst && cycle < DataFirst + DataWords;
  assign last       = cycle + 1 >= KeyFirst + KeyWords && cycle + 1 >= DataFirst + DataWords;

  assign key_pauses  = key_due && !key_moves && cycle > KeyFirst;
  assign data_pauses = data_due && !data_moves && cycle > DataFirst;

  always @(posedge clk_i) begin
    if (rst_i) begin
      cycle <= 0;
      if (QuietReset && data_valid_i)
        $fatal(1, "Rule 'quiet reset': data_valid_i must be low during a reset");
    end else if (cycle != 0 || key_moves || data_moves) begin
      cycle <= last ? 0 : cycle + 1;
      if (key_pauses || data_pauses)
        $fatal(1, "Rule 'no pause': a key or block that has begun needs a word in every cycle");
      else if (key_moves != key_due || data_moves != data_due)
        $fatal(1, "Rule 'key lead': a block must begin exactly %0d cycles after its key", DataFirst);
    end
  end

endmodule
`endif
