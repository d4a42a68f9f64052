// The rules of Ascon's cores. Never synthesised: it stops a simulation that breaks one.
`ifndef SYNTHESIS
module ascon_rules (
  input logic       clk_i,
  input logic       rst_i,
  input logic [7:0] data_label_i,
  input logic       begun_i,      // part of a 64-bit word has moved
  input logic       moves_i,
  input logic       block_ends_i  // the last bits of a block are taken
);

  logic [4:0] bytes;
  logic [2:0] kind;
  logic [7:0] due, allowed;  // a bit for each kind of block

  assign {bytes, kind} = data_label_i;

  localparam logic [7:0] Nonces = 8'd1 << ascon_pkg::NonceAlone | 8'd1 << ascon_pkg::Nonce;
  localparam logic [7:0] Data = 8'd1 << ascon_pkg::AssociatedData;
  localparam logic [7:0] Text = 8'd1 << ascon_pkg::Text;
  localparam logic [7:0] Tag = 8'd1 << ascon_pkg::Tag;

  assign allowed = bytes == 5'd0 ? due : bytes <= 5'd16 ? due & (Data | Text) : 8'd0;

  always @(posedge clk_i) begin
    if (rst_i) begin
      due <= Nonces;
    end else if (begun_i && !moves_i) begin
      $fatal(1, "Rule 'no pause': a key or block that has begun needs a word in every cycle");
    end else if (block_ends_i) begin
      if (!allowed[kind])
        $fatal(1, "Rule 'message order': no block with the label %h can come now", data_label_i);
      case (kind)
        ascon_pkg::Nonce:          due <= Data | Text;
        ascon_pkg::AssociatedData: due <= bytes == 5'd16 ? Data : Text;
        ascon_pkg::Text:           due <= bytes == 5'd16 ? Text : Tag;
        default:                   due <= Nonces;
      endcase
    end
  end

endmodule
`endif
