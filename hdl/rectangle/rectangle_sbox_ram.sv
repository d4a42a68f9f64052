// S-boxes for the rightmost columns of a state, as tables in block RAM. The answer shows a cycle
// later, and the other columns are zero. A block RAM has two ports, so a table serves two columns.
module rectangle_sbox_ram #(
  parameter int Columns = 16
) (
  input  logic        clk_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [63:0] state_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic [63:0] state_o
);

  // Column j of this state is the number j, so column j of Answers is S(j).
  localparam logic [63:0] Answers = rectangle_pkg::sub_column(64'haaaa_cccc_f0f0_ff00);

  function automatic logic [3:0] column(logic [63:0] state, int j);
    column = {state[j], state[16+j], state[32+j], state[48+j]};
  endfunction

  for (genvar pair = 0; pair < 8; pair++) begin : g_pair
    logic [3:0] even, odd;

    if (2 * pair < Columns) begin : g_table
      (* rom_style = "block" *)
      logic [3:0] sbox[16];
      logic [3:0] even_q, odd_q;

      initial for (int j = 0; j < 16; j++) sbox[j] = column(Answers, j);

      always_ff @(posedge clk_i) begin
        even_q <= sbox[column(state_i, 2*pair)];
        odd_q  <= sbox[column(state_i, 2*pair+1)];
      end

      assign {odd, even} = {odd_q, even_q};
    end else begin : g_none
      assign {odd, even} = '0;
    end

    for (genvar r = 0; r < 4; r++) begin : g_row
      assign state_o[16*(3-r)+2*pair+:2] = {odd[r], even[r]};
    end
  end

endmodule
